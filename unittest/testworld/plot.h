#pragma once

#include "mesh/mesher.h"
#include "testworld/nodes.h"

namespace welkin::test {

constexpr std::uint8_t daylight = 0x0f;

/// The 27 blocks around block (0, 0, 0), all sunlit air until something is built.
struct Plot {
    Plot();

    void put(glm::ivec3 position, content::ContentId id, std::uint8_t param2 = 0, std::uint8_t light = daylight);
    void fill(glm::ivec3 first, glm::ivec3 last, content::ContentId id, std::uint8_t param2 = 0,
              std::uint8_t light = daylight);
    /// Fills a box with a jumble of these nodes. Those that store light get some.
    void scatter(glm::ivec3 first, glm::ivec3 last, const std::vector<Id>& ids, unsigned seed);

    /// Of block (0, 0, 0).
    mesh::BlockMesh mesh(const mesh::Options& options = {}) const;

    world::Map map;
};

} // namespace welkin::test
