#pragma once

#include "media/model.h"

#include <string>
#include <string_view>

// How a model travels from the importer, and lies in the cache.
namespace welkin::media {

/// Raise it whenever the layout changes, or the importer gives a different result for some file.
inline constexpr int model_format_version = 1;

// For a whole model.
inline constexpr std::size_t max_model_file_bytes = 32 << 20;
inline constexpr std::size_t max_encoded_model_bytes = 128 << 20;
inline constexpr std::size_t max_model_surfaces = 4096;
inline constexpr std::size_t max_model_vertices = 1 << 20;
inline constexpr std::size_t max_model_indices = 6 << 20;
inline constexpr std::size_t max_model_joints = 4096;
inline constexpr std::size_t max_model_animations = 1024;

/// The importer's exit status when its output is the reason for a refusal, in place of a model.
inline constexpr int importer_refusal = 3;

std::string encode_model(Model model);
/// Trusts nothing: checks all that model.h promises, and works out the bounds itself. Throws FormatError.
Model decode_model(std::string_view bytes);

} // namespace welkin::media
