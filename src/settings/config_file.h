#pragma once

#include <map>
#include <string>

namespace welkin::settings {

using Config = std::map<std::string, std::string, std::less<>>;

/// Reads Luanti's `name = value` format, as in minetest.conf and world.mt. Groups in braces are skipped.
Config parse_config(std::string_view text);

std::string_view trimmed(std::string_view text);

} // namespace welkin::settings
