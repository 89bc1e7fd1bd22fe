#include "ui/hud/minimap_view.h"

#include "entities/world.h"
#include "game/hud/minimap.h"
#include "game/options.h"
#include "hud/minimap/cartographer.h"
#include "ui/kit.h"

#include <glm/geometric.hpp>

#include <numbers>

namespace welkin::ui {
namespace {

using paint::Filter;
using paint::Rect;

// In shares of the minimap's width.
constexpr float inner_radius = 0.485F; ///< The frame hides the edge.
constexpr float marker_width = 0.05F;

/// A chart on the screen. Places on it are in shares of its width, east and south of the player.
struct Dial {
    Rect area;
    bool is_round;
    float turn;

    glm::vec2 on_screen(glm::vec2 place) const { return area.center() + turned(place, turn) * area.size(); }
    bool holds(glm::vec2 place) const {
        return (is_round ? glm::length(place) : std::max(std::abs(place.x), std::abs(place.y))) <= inner_radius;
    }
};

void paint_chart(paint::List& list, const Dial& dial, const hud::Chart& chart) {
    constexpr int round_corners = 40;
    constexpr float full_turn = 2 * std::numbers::pi_v<float>;
    const int count = dial.is_round ? round_corners : 4;
    std::array<paint::Vertex, round_corners> corners;
    for (int index = 0; index < count; ++index) {
        const glm::vec2 place = turned({inner_radius, dial.is_round ? 0 : inner_radius},
                                       full_turn * static_cast<float>(index) / static_cast<float>(count));
        corners[index] = {dial.on_screen(place), chart.center + place * chart.span};
    }
    // Small texels shimmer as they move, and large ones blur.
    const Filter filter = dial.area.width() < 2 * chart.span ? Filter::smooth : Filter::nearest;
    list.polygon(std::span(corners).first(count), chart.picture, filter);
}

void paint_markers(const ScreenSpace& screen, const Dial& dial, const hud::Chart& chart, const entities::World& objects,
                   glm::dvec3 position) {
    const paint::Picture marker = screen.kit.picture("object_marker_red.png");
    const entities::Object* self = objects.local_player();
    for (const auto& [id, object] : objects.all()) {
        if (!object.properties.shows_on_minimap || &object == self)
            continue;
        const glm::vec3 away = object.position - position;
        const glm::vec2 place = glm::vec2(away.x, -away.z) / (chart.span * chart.nodes_per_texel);
        if (std::abs(away.y) <= chart.marker_reach && dial.holds(place))
            screen.list.picture(Rect::around(dial.on_screen(place), glm::vec2(dial.area.width() * marker_width)),
                                marker, paint::white, Filter::smooth);
    }
}

} // namespace

void paint_minimap(const ScreenSpace& screen, const hud::Element& element, game::Minimap& minimap,
                   const entities::World& objects, glm::dvec3 position, float yaw) {
    glm::vec2 size = screen.sized(element.size, element.size * screen.scale);
    // A percentage sets both sides, so that the map keeps its shape.
    if (element.size.x < 0 || element.size.y < 0)
        size = glm::vec2(element.size.x < 0 ? size.x : size.y);
    const Rect area = aligned(screen.anchor(element) + screen.offset(element), size, element.alignment);
    const hud::Chart* chart = screen.list.shows(area) ? minimap.chart(position) : nullptr;
    if (!chart)
        return;
    const bool is_round = screen.kit.options().hud.round_minimap;
    const Dial dial{area, is_round, is_round ? -yaw : 0};
    paint_chart(screen.list, dial, *chart);
    const char* frame = dial.is_round ? "minimap_overlay_round.png" : "minimap_overlay_square.png";
    paint_turned(screen.list, area, screen.kit.picture(frame), dial.turn);
    paint_turned(screen.list, area, screen.kit.picture("player_marker.png"), dial.turn + yaw);
    paint_markers(screen, dial, *chart, objects, position);
}

} // namespace welkin::ui
