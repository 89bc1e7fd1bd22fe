#pragma once

#include "media/image.h"

#include <cstdint>
#include <optional>
#include <string_view>

namespace welkin::media {

/// Reads Luanti's ColorString: #rgb, #rgba, #rrggbb, #rrggbbaa, or a CSS name with an optional #a or #aa.
/// `default_alpha` applies to #rgb and #rrggbb only.
std::optional<Pixel> parse_color_string(std::string_view text, std::uint8_t default_alpha = 255);

} // namespace welkin::media
