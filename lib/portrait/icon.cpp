#include "portrait/icon.h"

#include "mesh/tile_frames.h"
#include "portrait/raster.h"

#include <glm/ext/matrix_transform.hpp>
#include <glm/trigonometric.hpp>

#include <algorithm>

namespace welkin::portrait {
namespace {

using entities::Sheet;
using entities::Texture;

/// Each frame of a body is drawn anew, so it gets fewer than a picture does.
constexpr std::size_t max_body_frames = 32;

/// An animation as long as `pace`. `draw` gets a time within each of its frames.
template <typename Draw>
std::shared_ptr<const Texture> filmed(const Texture& pace, glm::ivec2 size, std::size_t max_frames, Draw draw) {
    const auto fitting = static_cast<std::size_t>(max_icon_pixels / (size.x * size.y));
    const std::size_t count = std::min({pace.frames.size(), max_frames, fitting});
    Texture film{{}, pace.seconds_per_frame * static_cast<double>(pace.frames.size()) / static_cast<double>(count)};
    for (std::size_t frame = 0; frame < count; ++frame)
        film.frames.push_back(draw((static_cast<double>(frame) + 0.5) * film.seconds_per_frame));
    return std::make_shared<const Texture>(std::move(film));
}

/// With no more texels than can be seen.
Sheet fitted(const Sheet& sheet, glm::ivec2 room) {
    const Texture& source = *sheet.texture;
    const glm::ivec2 size = glm::min(source.frames[0].size, room);
    const auto draw = [&](double seconds) { return mesh::resampled(source.frames[source.frame_at(seconds)], size); };
    return {filmed(source, size, source.frames.size(), draw), sheet.tint};
}

/// The pose that games design their nodes' icons for: from the south-east and above, with no perspective.
Shot body_shot(glm::ivec2 size, bool is_shaded) {
    const glm::mat4 tilted = glm::rotate(glm::mat4(1), glm::radians(-30.0F), {1, 0, 0});
    const glm::mat4 turned = glm::rotate(tilted, glm::radians(45.0F), {0, 1, 0});
    Shot shot{size, glm::scale(turned, glm::vec3(1.2F))};
    if (is_shaded)
        shot.light = glm::vec3(0.3F, 0.6F, -0.2F) * glm::mat3(turned);
    return shot;
}

Sheet photographed(const entities::Look& body, Shot shot) {
    const auto& liveliest =
        std::ranges::max(body.parts, {}, [](const auto& part) { return part.texture->frames.size(); });
    return {filmed(*liveliest.texture, shot.size, max_body_frames, [&](double seconds) {
        shot.seconds = seconds;
        return rasterize(body, shot);
    })};
}

} // namespace

std::vector<Sheet> draw_icon(const entities::Emblem& emblem, glm::ivec2 size) {
    size = glm::clamp(size, 1, max_icon_side);
    std::vector<Sheet> layers;
    if (emblem.body && !emblem.body->parts.empty())
        layers.push_back(photographed(*emblem.body, body_shot(size, emblem.is_shaded)));
    for (const Sheet* sheet : {&emblem.picture, &emblem.overlay})
        if (sheet->texture)
            layers.push_back(fitted(*sheet, size));
    return layers;
}

} // namespace welkin::portrait
