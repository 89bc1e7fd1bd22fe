#include "game/avatar/options.h"
#include "settings/topics/topics.h"

namespace welkin::settings {

void describe_moving(Fields& fields, game::MovingOptions& options) {
    fields.flag("free_move", options.modes.fly);
    fields.flag("fast_move", options.modes.fast);
    fields.flag("noclip", options.modes.noclip);
    fields.flag("continuous_forward", options.auto_forward);
    fields.flag("cinematic", options.cinematic);

    fields.flag({"autojump", "Jump onto ledges by itself"}, options.autojump);
    fields.flag({"toggle_sneak_key", "The sneak key toggles"}, options.toggle_sneak);
    fields.flag({"toggle_aux1_key", "The aux1 key toggles"}, options.toggle_aux1);
    fields.flag({"aux1_descends", "Aux1 descends, not sneak"}, options.aux1_descends);
    fields.flag({"doubletap_jump", "Tap jump twice to fly"}, options.double_tap_flies);
    fields.flag({"always_fly_fast", "Fly fast without aux1"}, options.always_fly_fast);
    fields.flag({"pitch_move", "Fly and swim where you look"}, options.pitch_move);
    fields.number({"view_bobbing_amount", "View bobbing"}, options.view_bobbing, 0, 7.9);
    fields.number({"camera_smoothing", "Camera lag, in seconds"}, options.smoothing, 0, 2);
    fields.number({"cinematic_camera_smoothing", "Camera lag in cinematic mode"}, options.cinematic_smoothing, 0, 2);
}

} // namespace welkin::settings
