#include "mesh/translucency_order.h"

#include <numeric>

namespace welkin::mesh {

bool TranslucencyOrder::update(glm::ivec3 eye) {
    eye = glm::clamp(eye, 0, world::block_size - 1);
    if (sorted_for_ == eye)
        return false;
    sorted_for_ = eye;

    // A counting sort, which keeps the mesher's order within each cell.
    constexpr int most_steps = 3 * (world::block_size - 1);
    const auto rank_of = [eye](const TranslucentQuad& quad) {
        const glm::ivec3 steps = glm::abs(glm::ivec3(quad.cell) - eye);
        return most_steps - (steps.x + steps.y + steps.z);
    };
    std::array<std::uint32_t, most_steps + 1> next{};
    for (const TranslucentQuad& quad : quads_)
        ++next[rank_of(quad)];
    std::exclusive_scan(next.begin(), next.end(), next.begin(), 0U);
    order_.resize(quads_.size());
    for (std::uint32_t index = 0; index < quads_.size(); ++index)
        order_[next[rank_of(quads_[index])]++] = index;
    return true;
}

} // namespace welkin::mesh
