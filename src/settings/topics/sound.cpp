#include "game/sounds/options.h"
#include "settings/topics/topics.h"

namespace welkin::settings {

void describe_sound(Fields& fields, game::SoundOptions& sound) {
    fields.number({"sound_volume", "Volume"}, sound.volume, 0, 1);
    fields.number({"sound_volume_unfocused", "Volume in the background"}, sound.unfocused_share, 0, 1);
    fields.flag({"mute_sound", "Mute"}, sound.muted);
}

} // namespace welkin::settings
