#pragma once

#include "hud/minimap/modes.h"
#include "hud/minimap/survey.h"

namespace welkin::hud {

/// What a minimap shows. North is up.
struct Chart {
    std::shared_ptr<const media::Image> picture;
    /// Where the player is in the picture. All within `span` / 2 of it, along each axis, is in the picture too.
    glm::vec2 center{};
    float span = 0; ///< In texels.
    float nodes_per_texel = 1;
    /// In nodes. Objects further above or below the player get no marker.
    float marker_reach = 0;
};

/// Keeps the chart of one mode up to date. It works only when asked for the chart.
class Cartographer {
public:
    /// While the player stays within one block, a changing map gets a new picture no more often than this.
    static constexpr double seconds_between_pictures = 0.2;

    /// The map and the appearance must outlive it. `texture` is for a mode of that kind, and its middle is the
    /// world's origin. A tall surface mode looks twice as far up and down.
    Cartographer(const world::Map& map, const mesh::Appearance& appearance, const MinimapMode& mode, bool is_tall,
                 media::Image texture = {});

    /// Call for each block that has come or changed.
    void touch(glm::ivec3 block);
    /// `now` is in seconds.
    const Chart& chart(glm::dvec3 player, double now);

private:
    void follow_survey(Survey& survey, glm::dvec3 player, double now);
    void follow_texture(glm::dvec3 player);

    std::optional<Survey> survey_;
    media::Image texture_;
    Chart chart_;
    glm::ivec2 corner_{}; ///< Of the picture: in the world for a survey, or else in the texture.
    bool is_outdated_ = false;
    double drawn_at_ = 0;
};

} // namespace welkin::hud
