#include "particles/tween.h"

#include <cmath>

namespace welkin::particles {
namespace {

float biased_share(float bias, Random& random) {
    if (bias == 0)
        return random.share();
    const float share = std::pow(random.share(), 1 + std::abs(bias));
    return bias > 0 ? share : 1 - share;
}

} // namespace

float pick(const Range<float>& range, Random& random) {
    return range.min == range.max ? range.min : blend(range.min, range.max, biased_share(range.bias, random));
}

glm::vec3 pick(const Range<glm::vec3>& range, Random& random) {
    glm::vec3 value;
    for (int axis = 0; axis < 3; ++axis)
        value[axis] = pick(Range<float>{range.min[axis], range.max[axis], range.bias}, random);
    return value;
}

float Timing::share_at(float progress, Random& random) const {
    float share = 0;
    if (progress > start && start < 1) {
        share = (progress - start) / (1 - start) * static_cast<float>(repeats);
        if (share > 1)
            share -= std::floor(share);
    }
    if (style == Style::forward)
        return share;
    if (style == Style::reverse)
        return 1 - share;
    const float there_and_back = 1 - std::abs(2 * share - 1);
    return style == Style::pulse ? there_and_back : there_and_back * (1 - 0.3F * random.share());
}

} // namespace welkin::particles
