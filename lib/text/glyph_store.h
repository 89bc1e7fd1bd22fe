#pragma once

#include "paint/list.h"

#include <vector>

namespace welkin::text {

/// Keeps the pictures of all fonts' glyphs alive. Fonts refer to them weakly, so emptying it frees them all.
struct GlyphStore {
    static constexpr std::size_t max_pixels = 16 << 20;

    bool is_full() const { return pixels >= max_pixels; }

    std::vector<paint::Picture> pictures;
    std::size_t pixels = 0;
};

} // namespace welkin::text
