#pragma once

#include "ui/hud/screen_space.h"

namespace welkin::entities {
class World;
}
namespace welkin::game {
class Minimap;
}

namespace welkin::ui {

/// A round minimap turns with the player, who is at `position` and faces `yaw`; a square one has north up.
void paint_minimap(const ScreenSpace& screen, const hud::Element& element, game::Minimap& minimap,
                   const entities::World& objects, glm::dvec3 position, float yaw);

} // namespace welkin::ui
