#pragma once

#include "hud/element.h"
#include "paint/list.h"

#include <optional>

namespace welkin::render {
struct Camera;
}

namespace welkin::ui {

class Kit;

/// What every kind of HUD element is painted with, and the rules of placing that they share. Games line their bars
/// and texts up to the pixel, so each term is cut to a whole number where the stock client cuts it.
struct ScreenSpace {
    ScreenSpace(paint::List& target, Kit& tools, const render::Camera& view);

    paint::List& list;
    Kit& kit;
    const render::Camera& camera;
    glm::vec2 size;
    float scale;

    /// An element's position, in pixels.
    glm::vec2 anchor(const hud::Element& element) const;
    /// Where a waypoint's place in the world is seen. Empty if it is behind the eye.
    std::optional<glm::vec2> projected(const hud::Element& element) const;
    /// Scaled, in pixels.
    glm::vec2 offset(const hud::Element& element) const;
    /// `usual`, but where `wanted` is negative: that is a percentage of the screen.
    glm::vec2 sized(glm::vec2 wanted, glm::vec2 usual) const;
};

paint::Rect aligned(glm::vec2 point, glm::vec2 size, glm::vec2 alignment);
/// The way that a bar or a row of slots runs, as a step of one pixel.
glm::vec2 heading(const hud::Element& element);

/// Turns anticlockwise, on a screen whose y runs down.
glm::vec2 turned(glm::vec2 point, float radians);
/// What turns out of `area` is cut off.
void paint_turned(paint::List& list, const paint::Rect& area, const paint::Picture& picture, float radians);

} // namespace welkin::ui
