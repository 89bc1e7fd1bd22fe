#include "render/fog.h"

#include <algorithm>

namespace welkin::render {

raster::Haze haze_of(const Fog& fog, glm::vec3 color) {
    const glm::vec3 hue = color / std::max({color.r, color.g, color.b, 1e-6F});
    const float depth = std::max(fog.end - fog.start, 1e-3F);
    return {glm::vec2(fog.end, 1) / depth, color, color * (1.0F - hue) * (hue - 3.0F),
            color * 2.0F * (1.0F - hue) * (1.0F - hue)};
}

void set_fog(const gl::Program& program, const Fog& fog, glm::vec3 color) {
    const raster::Haze haze = haze_of(fog, color);
    program.set("u_fog_color", haze.color);
    program.set("u_fog_ramp", haze.ramp);
    program.set("u_fog_linear", haze.linear);
    program.set("u_fog_square", haze.square);
}

} // namespace welkin::render
