#pragma once

#include "importer/draft.h"

namespace welkin::importer {

/// For "obj", "b3d" or "x".
Reader irrlicht_reader(const std::string& format);

} // namespace welkin::importer
