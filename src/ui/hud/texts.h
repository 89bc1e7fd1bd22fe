#pragma once

#include "ui/hud/screen_space.h"

/// What the HUD writes.
namespace welkin::ui {

void paint_text(const ScreenSpace& screen, const hud::Element& element);
/// Its name, and below that its distance from the player.
void paint_waypoint(const ScreenSpace& screen, const hud::Element& element, glm::vec2 anchor, glm::dvec3 player);
/// What the pointed node or object says of itself. It goes below the lines that chat may take.
void paint_info_text(const ScreenSpace& screen, std::string_view info, int chat_lines);

} // namespace welkin::ui
