#pragma once

#include "importer/draft.h"

namespace welkin::importer {

/// For "gltf" or "glb".
Reader gltf_reader(const std::string& format);

} // namespace welkin::importer
