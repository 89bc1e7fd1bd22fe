#pragma once

#include <filesystem>
#include <string_view>

namespace welkin::platform {

/// Leaves either the old content or all of the new, whatever happens meanwhile. A link is followed, and a file keeps
/// its permissions. A new one is for its owner's eyes only, and its folder is made. Throws std::system_error.
void replace_file(const std::filesystem::path& path, std::string_view bytes);

} // namespace welkin::platform
