#include "game/entities/name_tag.h"

#include "entities/object.h"
#include "text/utf8.h"

#include <glm/geometric.hpp>

#include <algorithm>

namespace welkin::game {
namespace {

constexpr float usual_font_size = 16;
constexpr std::size_t max_bytes = 4096;

float scale_of(const net::object::NameTag& tag, float depth) {
    const float usual = tag.shrinks_with_distance ? 3.2F : 1;
    const float scale = tag.font_size ? static_cast<float>(*tag.font_size) / usual_font_size : usual;
    return std::min(tag.shrinks_with_distance ? scale * 4 / std::max(depth + 1, 4.0F) : scale, 16.0F);
}

glm::u8vec4 contrasting(glm::u8vec4 color) {
    const bool is_light = glm::dot(glm::vec3(color), {0.3F, 0.59F, 0.11F}) > 186;
    return {glm::vec3(is_light ? 50 : 255), 50};
}

} // namespace

std::optional<NameTag> name_tag_of(const entities::Object& object, const render::Camera& camera) {
    const net::object::NameTag& tag = object.properties.name_tag;
    const std::string_view text = tag.text.empty() ? object.player_name : tag.text;
    if (text.empty() || tag.color.a == 0)
        return std::nullopt;
    const glm::vec3 above(0, object.properties.selection.box_max.y + 0.3F, 0);
    const glm::vec4 clip =
        camera.world_clip_from_relative() * glm::vec4(glm::vec3(object.position - camera.position) + above, 1);
    // With a margin for text that reaches into the picture from outside.
    const bool in_view = std::abs(clip.x) < 2 * clip.w && std::abs(clip.y) < 2 * clip.w;
    const float scale = scale_of(tag, clip.w);
    if (!in_view || scale * usual_font_size < 2)
        return std::nullopt;
    return NameTag{std::string(text::cut(text, max_bytes)),
                   0.5F + glm::vec2(clip.x, -clip.y) / (2 * clip.w),
                   clip.w,
                   scale,
                   tag.color,
                   tag.background.value_or(contrasting(tag.color)),
                   tag.background.has_value()};
}

} // namespace welkin::game
