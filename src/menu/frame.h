#pragma once

#include "menu/widgets.h"

namespace welkin::menu {

/// A dusk sky over hills.
void draw_backdrop();
/// Darkens the world behind a menu.
void dim_world();

/// What both menus look like: a title over a column of tabs, and beside them a panel with the page, if there is one.
void draw_frame(Widgets& widgets, std::string_view title, const std::function<void()>& tabs,
                const std::function<void()>& page);
constexpr float tab_width = 9.5F;

} // namespace welkin::menu
