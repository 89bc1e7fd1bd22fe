#include "game/avatar/pilot.h"

#include <cmath>

namespace welkin::game {

Keys Pilot::keys(const Controls& controls, const MovingOptions& options) {
    const auto down = [&](Action action) { return controls.is_down(action); };
    const auto switched = [&](Action action, bool toggles, bool was) {
        return toggles ? was != controls.pressed.has(action) : down(action);
    };
    // In flight the sneak key descends, which needs a finer touch than a toggle has.
    const bool sneak_toggles = options.toggle_sneak && !options.modes.fly;
    last_ = {.forward = down(Action::forward) || options.auto_forward,
             .backward = down(Action::backward),
             .left = down(Action::left),
             .right = down(Action::right),
             .jump = down(Action::jump),
             .aux1 = switched(Action::aux1, options.toggle_aux1, last_.aux1),
             .sneak = switched(Action::sneak, sneak_toggles, last_.sneak),
             .dig = down(Action::dig),
             .place = down(Action::place),
             .zoom = down(Action::zoom)};
    return last_;
}

glm::vec2 Pilot::smoothed(glm::vec2 turn, double seconds, const MovingOptions& options) {
    const float lag = options.cinematic ? options.cinematic_smoothing : options.smoothing;
    const glm::vec2 owed = unturned_ + turn;
    unturned_ = owed * (lag > 0 ? std::exp(-static_cast<float>(seconds) / lag) : 0);
    return owed - unturned_;
}

} // namespace welkin::game
