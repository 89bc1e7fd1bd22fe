#pragma once

#include "game/entities/name_tag.h"
#include "ui/gui.h"

#include <span>

namespace welkin::ui {

/// Call within Gui::draw.
void draw_name_tags(Gui& gui, std::span<const game::NameTag> tags);

} // namespace welkin::ui
