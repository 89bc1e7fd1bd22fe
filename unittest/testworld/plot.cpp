#include "testworld/plot.h"

#include <random>

namespace welkin::test {

Plot::Plot() {
    world::for_each_position(glm::ivec3(-1), glm::ivec3(1), [this](glm::ivec3 block) {
        map.set_block(block, world::Block({air, daylight}));
    });
}

void Plot::put(glm::ivec3 position, content::ContentId id, std::uint8_t param2, std::uint8_t light) {
    map.set_node(position, {id, light, param2});
}

void Plot::fill(glm::ivec3 first, glm::ivec3 last, content::ContentId id, std::uint8_t param2, std::uint8_t light) {
    world::for_each_position(first, last, [&](glm::ivec3 position) { put(position, id, param2, light); });
}

void Plot::scatter(glm::ivec3 first, glm::ivec3 last, const std::vector<Id>& ids, unsigned seed) {
    std::mt19937 random(seed);
    const auto pick = [&](int low, int high) { return low + static_cast<int>(random() % (high - low + 1)); };
    // Slabs of all sizes, so that there are both faces to merge and corners to shade.
    for (int piece = 0; piece < 120; ++piece) {
        const glm::ivec3 corner{pick(first.x, last.x), pick(first.y, last.y), pick(first.z, last.z)};
        const int largest = piece < 30 ? 9 : 2;
        const glm::ivec3 extent{pick(0, largest), pick(0, largest), pick(0, largest)};
        const Id id = ids[random() % ids.size()];
        const int night = pick(0, 2) == 0 ? pick(0, 14) : 0;
        const int day = pick(0, 1) == 0 ? 15 : pick(night, 15);
        fill(corner, glm::min(corner + extent, last), id, pick(0, 7), night << 4 | day);
    }
}

mesh::BlockMesh Plot::mesh(const mesh::Options& options) const {
    return mesh::Mesher(appearance_of(test_nodes(), options)).build({}, map.neighborhood({}));
}

} // namespace welkin::test
