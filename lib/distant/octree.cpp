#include "distant/octree.h"

namespace welkin::distant {

Octree::Entry* Octree::find(Region region) {
    const auto found = levels_[region.level].find(region.position);
    return found == levels_[region.level].end() ? nullptr : &found->second;
}

Octree::Entry& Octree::find_or_add(Region region) {
    const auto [found, is_new] = levels_[region.level].try_emplace(region.position);
    if (is_new) {
        bytes_ += bytes_per_entry;
        const glm::ivec3 octant = region.position & 1;
        if (region.level + 1 < level_count)
            find_or_add(region.parent()).children |= 1 << (octant.x + 2 * octant.y + 4 * octant.z);
    }
    return found->second;
}

std::vector<Region> Octree::roots() const {
    std::vector<Region> roots;
    roots.reserve(levels_.back().size());
    for (const auto& [position, entry] : levels_.back())
        roots.push_back({level_count - 1, position});
    return roots;
}

void Octree::count_loaded(glm::ivec3 block, int change) {
    for (Region region{0, block}; region.level < level_count; region = region.parent())
        find(region)->loaded_blocks += change;
}

void Octree::mark_neighbors_stale(Region region) {
    for (const world::Side side : world::sides)
        if (Entry* neighbor = find(region.beside(side)))
            neighbor->stale = true;
}

void Octree::set(glm::ivec3 block, Cells cells) {
    Region region{0, block};
    if (find_or_add(region).loaded_blocks == 0)
        count_loaded(block, 1);
    for (Cells coarser;; region = region.parent()) {
        Entry& entry = *find(region);
        Summary summary(cells);
        if (summary == entry.summary)
            return;
        bytes_ += summary.bytes() - entry.summary.bytes();
        entry.summary = std::move(summary);
        entry.stale = true;
        mark_neighbors_stale(region);
        if (region.level + 1 == level_count)
            return;
        find(region.parent())->summary.unpack(coarser);
        coarser.take_in(region, cells);
        cells = coarser;
    }
}

void Octree::unload(glm::ivec3 block) {
    if (const Entry* entry = find({0, block}); entry && entry->loaded_blocks > 0)
        count_loaded(block, -1);
}

void Octree::erase(Region region) {
    const Entry& entry = *find(region);
    for_each_child(region, entry, [this](Region child, const Entry&) { erase(child); });
    bytes_ -= bytes_per_entry + entry.summary.bytes();
    levels_[region.level].erase(region.position);
    mark_neighbors_stale(region);
}

} // namespace welkin::distant
