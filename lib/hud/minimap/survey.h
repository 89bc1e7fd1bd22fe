#pragma once

#include "hud/minimap/top_colors.h"
#include "media/image.h"
#include "world/map.h"

namespace welkin::hud {

/// The map around the player as seen from above, one texel a node.
///
/// It is kept in tiles of one column of blocks each, on a grid that wraps around. So walking reads only the row of
/// tiles that comes into reach, and a changed block only its own.
class Survey {
public:
    /// Read in one `update`, nearest first.
    static constexpr int tiles_per_update = 32;

    struct Scope {
        bool is_radar = false; ///< Shows how much air there is, in place of the highest node.
        int size = 0;          ///< In nodes across.
        int height = 0;        ///< In nodes, half of them above the player. Whole blocks are read.
    };

    Survey(const world::Map& map, const mesh::Appearance& appearance, Scope scope);

    /// Call for each block that has come or changed.
    void touch(glm::ivec3 block);
    /// Tells whether `picture()` or `corner()` may have changed.
    bool update(glm::ivec3 player);

    /// North is up. It holds the scope around any place in the block that the player is in.
    media::Image picture() const;
    /// The x and z of the picture's top left node.
    glm::ivec2 corner() const;

private:
    struct Cell {
        glm::u8vec3 color{};
        bool has_ground = false;
        std::int16_t height = 0;
    };
    struct Tile {
        glm::ivec2 column{};
        bool is_current = false;
        std::array<Cell, world::block_size * world::block_size> cells;
    };

    std::size_t index_of(glm::ivec2 column) const;
    bool is_air(world::Node node) const { return airlike_[node.content]; }
    void read_surface(Tile& tile);
    void read_air(Tile& tile) const;

    const world::Map& map_;
    TopColors colors_;
    std::vector<std::uint8_t> airlike_; ///< For every id.
    Scope scope_;
    int reach_; ///< In tiles, from the middle one.
    std::vector<Tile> tiles_;
    std::vector<glm::ivec2> outward_;

    // In blocks.
    glm::ivec2 middle_{};
    int lowest_ = 0;
    int highest_ = 0;
    bool is_complete_ = false;
};

} // namespace welkin::hud
