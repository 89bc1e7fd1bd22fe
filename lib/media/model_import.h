#pragma once

#include "media/model.h"

#include <filesystem>
#include <string_view>

namespace welkin::media {

class Cache;

/// The importer's file name. It lies beside the other programs.
inline constexpr std::string_view importer_name = "welkin-import";

/// Reads an .obj, .b3d, .x, .gltf or .glb file, by the ending of its name, in a confined child process. Every index
/// in the result is in range and every number finite. Throws FormatError, naming the file. Thread-safe.
Model import_model(const std::filesystem::path& importer_program, std::string_view file_name, std::string_view bytes,
                   Cache* cache = nullptr);

} // namespace welkin::media
