#include "game/acting/actions.h"

#include "game/avatar/avatar.h"
#include "game/inventories/inventories.h"

namespace welkin::game {

void Actions::advance(double seconds, const Controls&, const Viewpoint&) {
    const Player& player = avatar_.player();
    const double pace = player.on_ground() ? std::hypot(player.velocity.x, player.velocity.z) : 0;
    hand_.advance(static_cast<float>(seconds), inventories_.shown(), {static_cast<float>(pace)});
}

} // namespace welkin::game
