#include "preview/cube.h"

#include <glm/common.hpp>

#include <cmath>
#include <numbers>

namespace welkin::preview {
namespace {

constexpr float half_turn = std::numbers::pi_v<float>;
/// Yaw and pitch, in half turns.
constexpr std::array<glm::vec2, 6> face_looks{{{-0.5, -0.5}, {-0.5, 0.5}, {-0.5, 0}, {0.5, 0}, {1, 0}, {0, 0}}};

std::size_t face_towards(glm::vec3 direction) {
    const glm::vec3 reach = glm::abs(direction);
    if (reach.y >= reach.x && reach.y >= reach.z)
        return direction.y > 0 ? 0 : 1;
    if (reach.x >= reach.z)
        return direction.x > 0 ? 2 : 3;
    return direction.z < 0 ? 4 : 5;
}

/// `point` is in clip space, and at least a pixel from the edges.
media::Pixel sample(const media::Image& image, glm::vec2 point) {
    const glm::vec2 place = (glm::vec2(point.x, -point.y) + 1.0F) * 0.5F * glm::vec2(image.size) - 0.5F;
    const glm::ivec2 corner(place);
    const glm::vec2 share = place - glm::vec2(corner);
    const auto row = [&](int y) {
        return glm::mix(glm::vec4(image.at(corner.x, y)), glm::vec4(image.at(corner.x + 1, y)), share.x);
    };
    return glm::mix(row(corner.y), row(corner.y + 1), share.y) + 0.5F;
}

} // namespace

render::Camera face_camera(std::size_t face, glm::dvec3 position, int side, float half_width) {
    const glm::vec2 look = face_looks.at(face) * half_turn;
    return {position, look.x, look.y, 2 * std::atan(half_width), glm::ivec2(side)};
}

media::Image unwrap(const std::array<media::Image, 6>& faces, float half_width, float yaw, glm::ivec2 size) {
    std::array<glm::mat4, 6> projections{};
    for (std::size_t face = 0; face < faces.size(); ++face)
        projections[face] = face_camera(face, {}, 1, half_width).clip_from_relative(0.1F, 10);
    const auto from_middle = [](int pixel, int count) {
        return (static_cast<float>(pixel) + 0.5F) / static_cast<float>(count) - 0.5F;
    };
    std::vector<glm::vec3> headings(size.x);
    for (int x = 0; x < size.x; ++x)
        headings[x] = render::Camera{.yaw = yaw - from_middle(x, size.x) * 2 * half_turn}.forward();

    media::Image image(size);
    for (int y = 0; y < size.y; ++y) {
        const glm::vec3 slope = render::Camera{.pitch = from_middle(y, size.y) * half_turn}.forward();
        for (int x = 0; x < size.x; ++x) {
            const glm::vec3 direction(headings[x].x * slope.z, slope.y, headings[x].z * slope.z);
            const std::size_t face = face_towards(direction);
            const glm::vec4 clip = projections[face] * glm::vec4(direction, 1);
            image.at(x, y) = sample(faces[face], glm::vec2(clip) / clip.w);
        }
    }
    return image;
}

} // namespace welkin::preview
