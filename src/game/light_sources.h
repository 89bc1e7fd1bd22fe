#pragma once

#include "entities/world.h"
#include "game/avatar/player.h"
#include "game/dynamic_lights.h"

namespace welkin::game {

/// What the player holds, the objects that look like an item that glows, and those that the server has given a light.
std::vector<lights::Source> light_sources(const DynamicLights& lights, const entities::World& objects,
                                          const Player& player, std::string_view held_item);

} // namespace welkin::game
