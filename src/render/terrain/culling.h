#pragma once

namespace welkin::render {

/// How finely the CPU works out what is hidden. The picture is the same either way.
enum class Culling {
    by_block, ///< For a GPU.
    by_quad   ///< For software GL, where every triangle is dear.
};

} // namespace welkin::render
