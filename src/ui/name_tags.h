#pragma once

#include "game/entities/name_tag.h"
#include "ui/kit.h"

namespace welkin::ui {

void paint_name_tags(paint::List& list, Kit& kit, std::span<const game::NameTag> tags);

} // namespace welkin::ui
