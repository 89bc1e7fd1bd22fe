#pragma once

#include "media/library.h"
#include "mesh/appearance.h"

/// A small game for tests and benchmarks, with textures of known colours.
namespace welkin::test {

enum Id : content::ContentId {
    stone, ///< Grey 200.
    dirt,
    lamp,       ///< Emits 14.
    glass,      ///< Clear, with a frame.
    red_glass,  ///< Half clear.
    blue_glass, ///< Half clear.
    leaves,
    grass, ///< A plant.
    water, ///< Green and half clear.
    water_flow,
    lava,
    lava_flow,
    slab,      ///< Stone's texture. With `upside_down`, a top slab.
    dull_slab, ///< Stores no light.
    stair,
    trapdoor, ///< Open: a panel along the north side.
    fence,
    carpet,
    statue,  ///< A mesh.
    sponge,  ///< A slab with waterloggable = 1.
    raft,    ///< A slab with waterloggable = -1.
    painted, ///< Stone with a palette, and a fixed red overlay on its left half.
    blinker, ///< Red, green and blue for a second each.
    mural,   ///< Four colours, aligned to the world over 2 x 2 nodes.
    air = content::air_id,
};
constexpr std::uint8_t upside_down = 20;

content::NodeTable test_nodes();
/// The appearance of `nodes`. Throws if there is any problem.
std::shared_ptr<const mesh::Appearance> appearance_of(content::NodeTable nodes, const mesh::Options& options = {});

} // namespace welkin::test
