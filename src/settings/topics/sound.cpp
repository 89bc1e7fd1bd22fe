#include "game/sounds/options.h"
#include "settings/topics/topics.h"

namespace welkin::settings {

void describe_sound(Fields&, game::SoundOptions&) {}

} // namespace welkin::settings
