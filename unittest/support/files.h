#pragma once

#include "platform/files.h"

namespace welkin::test {

/// The unittest/ folder of the checkout, for fixtures.
std::filesystem::path unittest_folder();

using platform::ScratchFolder;

} // namespace welkin::test
