#include "lights/lamps.h"

#include <glm/geometric.hpp>

#include <algorithm>
#include <utility>

namespace welkin::lights {

void Lamps::search(const world::Map& map, glm::ivec3 position) {
    found_.erase(position);
    const world::Block* block = map.block(position);
    if (!block || glows_.empty())
        return;
    world::BlockNodes nodes;
    block->copy_row({}, nodes);
    for (std::size_t index = 0; index < nodes.size(); ++index)
        if (const content::ContentId id = nodes[index].content; id < glows_.size() && glows_[id].level > 0)
            found_[position].emplace_back(index, id);
}

void Lamps::update(const world::Map& map, const content::NodeTable& nodes, const Registry& registry,
                   const world::PositionSet& changed_blocks) {
    for (const glm::ivec3& block : changed_blocks)
        search(map, block);
    if (std::exchange(items_revision_, registry.items_revision) == registry.items_revision)
        return;
    glows_.clear();
    for (const auto& [name, glow] : registry.items)
        if (const std::optional<content::ContentId> id = nodes.find(name); id && glow.color != glm::vec3(1)) {
            glows_.resize(std::max<std::size_t>(glows_.size(), *id + 1));
            // Its level is the baked one, whatever the item gives when it is held.
            glows_[*id] = {.level = static_cast<float>(nodes[*id].light_source), .color = glow.color};
        }
    for (const glm::ivec3& block : map.block_positions())
        search(map, block);
}

void Lamps::add_nearest(glm::dvec3 eye, std::size_t enough, std::vector<Source>& sources) const {
    std::vector<std::pair<double, glm::ivec3>> blocks;
    blocks.reserve(found_.size());
    for (const auto& [block, lamps] : found_)
        blocks.emplace_back(glm::distance(world::center_of_block(block), eye), block);
    std::ranges::sort(blocks, {}, [](const auto& entry) { return entry.first; });

    // A block further off by less than its diagonal may still hold a nearer lamp.
    constexpr double diagonal = 26;
    double farthest = INFINITY;
    const std::size_t wanted = sources.size() + enough;
    for (const auto& [distance, block] : blocks) {
        if (distance > farthest)
            break;
        for (const auto& [index, id] : found_.at(block)) {
            const glm::ivec3 node = block * world::block_size + world::place_in_block({index, index >> 4, index >> 8});
            const glm::vec<3, std::uint64_t> bits(node & 0xffff);
            sources.push_back({key_bit | bits.x << 32 | bits.y << 16 | bits.z, node, glows_[id], true});
        }
        if (sources.size() >= wanted)
            farthest = std::min(farthest, distance + diagonal);
    }
}

} // namespace welkin::lights
