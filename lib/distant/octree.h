#pragma once

#include "distant/summary.h"

namespace welkin::distant {

/// The summaries of all that has been seen, at every level.
class Octree {
public:
    enum class Drawn : std::uint8_t { not_at_all, whole, by_children };

    struct Entry {
        Summary summary;
        /// How many of its blocks the map still has in full.
        std::uint16_t loaded_blocks = 0;
        std::uint8_t children = 0; ///< A bit for each that has an entry.
        /// Its cells, or a neighbour's, have changed since it was meshed.
        bool stale = true;
        Drawn drawn = Drawn::not_at_all;
        bool has_mesh = false;
    };

    /// Of a block that is in the map.
    void set(glm::ivec3 block, Cells cells);
    /// The block has left the map.
    void unload(glm::ivec3 block);
    /// Forgets a region of the top level, and all in it.
    void erase(Region region);

    Entry* find(Region region);
    std::vector<Region> roots() const;
    std::size_t bytes() const { return bytes_; }

    /// Calls `visit(child, its entry)`.
    template <typename Visit>
    void for_each_child(Region region, const Entry& entry, Visit&& visit) {
        for (int number = 0; number < 8; ++number)
            if (entry.children >> number & 1)
                visit(region.child(number), *find(region.child(number)));
    }

private:
    /// With the hash table's and the allocator's share.
    static constexpr std::size_t bytes_per_entry = sizeof(Entry) + 64;

    Entry& find_or_add(Region region);
    void count_loaded(glm::ivec3 block, int change);
    void mark_neighbors_stale(Region region);

    std::array<world::PositionMap<Entry>, level_count> levels_;
    std::size_t bytes_ = 0;
};

} // namespace welkin::distant
