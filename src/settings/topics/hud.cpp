#include "game/hud/options.h"
#include "settings/topics/topics.h"

namespace welkin::settings {

void describe_hud(Fields&, game::HudOptions&) {}

} // namespace welkin::settings
