#pragma once

#include "content/node_table.h"
#include "lights/registry.h"
#include "world/map.h"

namespace welkin::lights {

/// Keeps track of the nodes in the map whose light has a registered colour.
class Lamps {
public:
    /// Their keys have this bit set.
    static constexpr std::uint64_t key_bit = 1ULL << 63;

    /// Looks through the blocks that have changed, or through all if the registered items have.
    void update(const world::Map& map, const content::NodeTable& nodes, const Registry& registry,
                const world::PositionSet& changed_blocks);
    /// Adds those in the nearest blocks, until there are `enough`.
    void add_nearest(glm::dvec3 eye, std::size_t enough, std::vector<Source>& sources) const;

private:
    void search(const world::Map& map, glm::ivec3 position);

    std::size_t items_revision_ = 0;
    /// By content id, up to the last that has a colour.
    std::vector<Glow> glows_;
    /// The index in its block and the content of each lamp.
    world::PositionMap<std::vector<std::pair<std::uint16_t, content::ContentId>>> found_;
};

} // namespace welkin::lights
