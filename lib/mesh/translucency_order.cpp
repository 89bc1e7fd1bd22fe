#include "mesh/translucency_order.h"

#include "mesh/counting_sort.h"

namespace welkin::mesh {

bool TranslucencyOrder::update(glm::ivec3 eye) {
    eye = glm::clamp(eye, 0, world::block_size - 1);
    if (sorted_for_ == eye)
        return false;
    sorted_for_ = eye;

    constexpr int most_steps = 3 * (world::block_size - 1);
    const auto nearness = [&](std::size_t index) {
        const glm::ivec3 steps = glm::abs(glm::ivec3(quads_[index].cell) - eye);
        return most_steps - (steps.x + steps.y + steps.z);
    };
    order_.resize(quads_.size());
    counting_sort<most_steps + 1>(quads_.size(), nearness,
                                  [this](std::size_t index, std::size_t rank) { order_[rank] = index; });
    return true;
}

} // namespace welkin::mesh
