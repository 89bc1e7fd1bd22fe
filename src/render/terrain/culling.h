#pragma once

namespace welkin::render {

/// How finely the CPU works out what is hidden. The picture is the same, but for rounding.
enum class Culling {
    by_block, ///< For a GPU.
    by_quad,  ///< For software GL, where every triangle is dear.
    by_pixel  ///< Quicker still: lib/raster draws what is solid, and GL the rest. By quad where it can't.
};

} // namespace welkin::render
