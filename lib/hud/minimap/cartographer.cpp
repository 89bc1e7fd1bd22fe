#include "hud/minimap/cartographer.h"

#include "media/texture/raster.h"

namespace welkin::hud {
namespace {

// In nodes.
constexpr int radar_height = 32;
constexpr int surface_height = 128;
/// In texels. The player may move this far before a new part of the texture is cut out.
constexpr int texture_step = 16;

} // namespace

Cartographer::Cartographer(const world::Map& map, const mesh::Appearance& appearance, const MinimapMode& mode,
                           bool is_tall, media::Image texture)
    : texture_(std::move(texture)) {
    const bool is_radar = mode.kind == MinimapMode::Kind::radar;
    if (mode.kind != MinimapMode::Kind::texture) {
        const int height = is_radar ? radar_height : surface_height * (is_tall ? 2 : 1);
        survey_.emplace(map, appearance, Survey::Scope{is_radar, mode.size, height});
        chart_.marker_reach = static_cast<float>(height) / 2;
    }
    chart_.marker_reach += 0.5F;
    chart_.span = static_cast<float>(mode.size);
    chart_.nodes_per_texel = static_cast<float>(mode.nodes_per_texel);
}

void Cartographer::touch(glm::ivec3 block) {
    if (survey_)
        survey_->touch(block);
}

void Cartographer::follow_survey(Survey& survey, glm::dvec3 player, double now) {
    is_outdated_ |= survey.update(world::node_around(player));
    if (!chart_.picture || survey.corner() != corner_ ||
        (is_outdated_ && now - drawn_at_ >= seconds_between_pictures)) {
        chart_.picture = std::make_shared<const media::Image>(survey.picture());
        corner_ = survey.corner();
        is_outdated_ = false;
        drawn_at_ = now;
    }
    chart_.center = glm::dvec2(player.x - corner_.x, corner_.y - player.z) + 0.5;
}

void Cartographer::follow_texture(glm::dvec3 player) {
    const glm::dvec2 center =
        glm::dvec2(texture_.size) / 2.0 + glm::dvec2(player.x, -player.z) / double{chart_.nodes_per_texel};
    const int reach = static_cast<int>(chart_.span) / 2 + 1;
    const glm::ivec2 corner = glm::ivec2(glm::floor(center / double{texture_step})) * texture_step - reach;
    if (!chart_.picture || corner != corner_) {
        media::Image part(glm::ivec2(2 * reach + texture_step), {0, 0, 0, 255});
        media::texture::draw_over(part, texture_, -corner);
        chart_.picture = std::make_shared<const media::Image>(std::move(part));
        corner_ = corner;
    }
    chart_.center = center - glm::dvec2(corner_);
}

const Chart& Cartographer::chart(glm::dvec3 player, double now) {
    if (survey_)
        follow_survey(*survey_, player, now);
    else
        follow_texture(player);
    return chart_;
}

} // namespace welkin::hud
