#pragma once

#include "world/collision/obstacles.h"

namespace welkin::world {

/// The boxes of solid objects in a hashed grid, so that each of thousands meets only its neighbours.
class Crowd {
public:
    /// In a heap of objects, each heeds no more than this many of the others.
    static constexpr int most_neighbors = 24;

    struct Member {
        Bounds box;
        int id = 0;
        int parent = 0; ///< Which passes through it.
    };

    /// Empties it, with room for about that many.
    void reset(std::size_t expected);
    void add(const Member& member);
    /// Adds those in `area`, but for the object `id` and what it carries.
    void add_to(Obstacles& obstacles, const Bounds& area, int id) const;

private:
    static constexpr std::uint32_t none = UINT32_MAX;
    struct Link {
        std::uint32_t member;
        std::uint32_t next;
    };

    std::size_t bucket_of(glm::ivec3 cell) const;

    std::vector<Member> members_;
    std::vector<Link> links_;
    std::vector<std::uint32_t> buckets_{none}; ///< The first link of each. A power of two of them.
};

} // namespace welkin::world
