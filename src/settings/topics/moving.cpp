#include "game/avatar/options.h"
#include "settings/topics/topics.h"

namespace welkin::settings {

void describe_moving(Fields& fields, game::MovingOptions& options) {
    fields.flag("free_move", options.modes.fly);
    fields.flag("fast_move", options.modes.fast);
    fields.flag("noclip", options.modes.noclip);
}

} // namespace welkin::settings
