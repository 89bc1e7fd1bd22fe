#pragma once

#include <array>
#include <string>

namespace welkin::text {

struct FontOptions {
    struct Family {
        int size = 16;
        /// Pixel fonts are sharp only at multiples of their own size.
        int size_divisible_by = 1;
        /// Regular, bold, italic and both. Empty for Arimo or Cousine.
        std::array<std::string, 4> files;
        bool operator==(const Family&) const = default;
    };
    Family normal;
    Family mono;
    std::string fallback_file; ///< Empty for Droid Sans Fallback.
    bool bold = false;
    bool italic = false;
    int shadow = 1;
    int shadow_alpha = 127;

    bool operator==(const FontOptions&) const = default;
};

} // namespace welkin::text
