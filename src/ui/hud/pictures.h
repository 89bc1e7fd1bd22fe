#pragma once

#include "ui/hud/screen_space.h"

/// The HUD elements that are made of textures.
namespace welkin::ui {

/// Of one bar or one sliding compass. The rest are left out.
constexpr int max_hud_repeats = 1024;

void paint_image(const ScreenSpace& screen, const hud::Element& element, glm::vec2 anchor,
                 const paint::Picture& picture);
void paint_statbar(const ScreenSpace& screen, const hud::Element& element);
void paint_compass(const ScreenSpace& screen, const hud::Element& element);

} // namespace welkin::ui
