#include "mesh/culling/sight_search.h"

#include <cmath>

namespace welkin::mesh {
namespace {

using world::block_size;

/// How far tall plants and large models may reach out of their block and still be found.
constexpr float overhang = 2;
constexpr std::uint8_t all_sides = 63;
constexpr std::uint8_t out_of_view = 64;

std::uint8_t exits_of(const SightLines& lines, std::uint8_t entered) {
    std::uint8_t exits = 0;
    for (const world::Side side : world::sides)
        if (entered >> side & 1)
            exits |= lines[side];
    return exits;
}

} // namespace

void SightSearch::set(glm::ivec3 position, const Block& block) {
    blocks_[position] = block;
    first_ = glm::min(first_, position);
    last_ = glm::max(last_, position);
}

void SightSearch::erase(glm::ivec3 position) {
    bounds_are_stale_ |= blocks_.erase(position) > 0;
}

const SightSearch::Block* SightSearch::find(glm::ivec3 position) const {
    const auto found = blocks_.find(position);
    return found == blocks_.end() ? nullptr : &found->second;
}

void SightSearch::refresh_bounds() {
    first_ = last_ = blocks_.begin()->first;
    for (const auto& [position, block] : blocks_) {
        first_ = glm::min(first_, position);
        last_ = glm::max(last_, position);
    }
    bounds_are_stale_ = false;
}

std::span<const std::uint32_t> SightSearch::near_to_far(glm::dvec3 eye, const ViewVolume& view, bool through_walls) {
    found_.clear();
    if (blocks_.empty())
        return found_;
    if (bounds_are_stale_)
        refresh_bounds();

    // Only the box around the eye and the known blocks is walked, however long the range.
    const glm::ivec3 start = world::block_around(world::node_around(eye));
    const int radius = static_cast<int>(std::ceil((view.range() + overhang) / block_size));
    const glm::ivec3 first = glm::clamp(first_, start - radius, start);
    const glm::ivec3 last = glm::clamp(last_, start, start + radius);
    const glm::ivec3 size = last - first + 1;
    entered_.assign(static_cast<std::size_t>(size.x) * size.y * size.z, 0);
    const auto entered_at = [&](glm::ivec3 position) -> std::uint8_t& {
        const glm::ivec3 place = position - first;
        return entered_[(static_cast<std::size_t>(place.z) * size.y + place.y) * size.x + place.x];
    };
    const glm::vec3 start_center(world::center_of_block(start) - eye);

    // Each step leads away from the eye, so all ways into a block are known before its turn comes.
    queue_.assign(1, start);
    for (std::size_t turn = 0; turn < queue_.size(); ++turn) {
        const glm::ivec3 position = queue_[turn];
        std::uint8_t exits = all_sides;
        if (const Block* block = find(position)) {
            found_.push_back(block->handle);
            if (turn > 0 && !through_walls)
                exits = exits_of(block->sight_lines, entered_at(position));
        }
        for (const world::Side side : world::sides) {
            const int axis = world::axis_of(side);
            const glm::ivec3 next = position + world::side_steps[side];
            const bool leads_away = (position[axis] - start[axis]) * world::sign_of(side) >= 0;
            if (!(exits >> side & 1) || !leads_away || next[axis] < first[axis] || next[axis] > last[axis])
                continue;
            std::uint8_t& entered = entered_at(next);
            if (entered == 0) {
                const glm::vec3 center = start_center + glm::vec3((next - start) * block_size);
                constexpr float half = block_size / 2.0F + overhang;
                if (view.touches(center - half, center + half))
                    queue_.push_back(next);
                else
                    entered = out_of_view;
            }
            entered |= 1U << world::opposite(side);
        }
    }
    return found_;
}

} // namespace welkin::mesh
