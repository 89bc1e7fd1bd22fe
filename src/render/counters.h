#pragma once

#include <cstddef>

namespace welkin::render {

/// The work that the terrain took in one frame.
struct Counters {
    std::size_t blocks = 0;
    std::size_t quads = 0;
    std::size_t draw_calls = 0;
    std::size_t uploaded_quads = 0;
    std::size_t sorted_blocks = 0;
    std::size_t lit_blocks = 0; ///< By dynamic lights.
};

} // namespace welkin::render
