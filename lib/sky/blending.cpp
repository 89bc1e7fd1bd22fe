#include "sky/blending.h"

#include <glm/common.hpp>

#include <algorithm>

namespace welkin::sky {

Wash Wash::of(glm::vec4 color, Blending blending) {
    const glm::vec3 light = glm::vec3(color) * color.a;
    switch (blending) {
    case Blending::additive: return {light, glm::vec3(1)};
    case Blending::subtract: return {-light, glm::vec3(1)};
    case Blending::multiply: return {glm::vec3(0), 1 - color.a + light};
    case Blending::screen: return {light, 1.0F - light};
    default: return {light, glm::vec3(1 - color.a)};
    }
}

glm::vec3 Wash::over(glm::vec3 backdrop) const {
    return glm::clamp(add + keep * backdrop, 0.0F, 1.0F);
}

bool Wash::is_linear() const {
    constexpr float rounding = 1e-5F;
    const glm::vec3 over_white = add + keep;
    return std::min({add.r, add.g, add.b}) >= 0 && std::max({over_white.r, over_white.g, over_white.b}) <= 1 + rounding;
}

} // namespace welkin::sky
