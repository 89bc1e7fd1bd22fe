#include "render/fog.h"

#include <algorithm>

namespace welkin::render {

void set_fog(const gl::Program& program, const Fog& fog, glm::vec3 color) {
    const glm::vec3 hue = color / std::max({color.r, color.g, color.b, 1e-6F});
    const float depth = std::max(fog.end - fog.start, 1e-3F);
    program.set("u_fog_color", color);
    program.set("u_fog_ramp", glm::vec2(fog.end, 1) / depth);
    program.set("u_fog_linear", color * (1.0F - hue) * (hue - 3.0F));
    program.set("u_fog_square", color * 2.0F * (1.0F - hue) * (1.0F - hue));
}

} // namespace welkin::render
