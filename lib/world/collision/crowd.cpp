#include "world/collision/crowd.h"

#include <bit>

namespace welkin::world {
namespace {

/// Cells are four nodes wide, so most boxes are in one or two.
glm::ivec3 cell_around(glm::dvec3 point) {
    return node_around(point) >> 2;
}

} // namespace

void Crowd::reset(std::size_t expected) {
    members_.clear();
    links_.clear();
    buckets_.assign(std::bit_ceil(2 * expected), none);
}

std::size_t Crowd::bucket_of(glm::ivec3 cell) const {
    return PositionHash()(cell) >> 12 & (buckets_.size() - 1);
}

void Crowd::add(const Member& member) {
    for_each_position(cell_around(member.box.min), cell_around(member.box.max), [&](glm::ivec3 cell) {
        std::uint32_t& first = buckets_[bucket_of(cell)];
        links_.push_back({static_cast<std::uint32_t>(members_.size()), first});
        first = static_cast<std::uint32_t>(links_.size() - 1);
    });
    members_.push_back(member);
}

void Crowd::add_to(Obstacles& obstacles, const Bounds& area, int id) const {
    int found = 0;
    for_each_position(cell_around(area.min), cell_around(area.max), [&](glm::ivec3 cell) {
        for (std::uint32_t at = buckets_[bucket_of(cell)]; at != none && found < most_neighbors; at = links_[at].next) {
            const Member& member = members_[links_[at].member];
            // Two boxes may share several cells. They meet in the one where their overlap begins.
            if (member.box.overlaps(area) && member.id != id && (member.parent != id || id == 0) &&
                cell_around(glm::max(member.box.min, area.min)) == cell) {
                obstacles.add_object(member.box);
                ++found;
            }
        }
    });
}

} // namespace welkin::world
