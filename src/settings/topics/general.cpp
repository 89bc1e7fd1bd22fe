#include "settings/settings.h"
#include "settings/topics/topics.h"

namespace welkin::settings {

void describe_general(Fields& fields, Settings& settings) {
    fields.text("name", settings.name);
    fields.text("address", settings.address);
    fields.number("remote_port", settings.port, 1, 65535);
    fields.flag("enable_remote_media_server", settings.game.remote_media);
    fields.number("screen_w", settings.window.size.x, 16, 16384);
    fields.number("screen_h", settings.window.size.y, 16, 16384);
    fields.flag("fullscreen", settings.window.fullscreen);
    fields.flag("vsync", settings.window.vsync);
    fields.number("fps_max", settings.fps_max, 1, 1e6);
    fields.number("fps_max_unfocused", settings.fps_max_unfocused, 1, 1e6);
    fields.number("mouse_sensitivity", settings.mouse_sensitivity, 0.001, 10);
    fields.flag("invert_mouse", settings.invert_mouse);
    fields.choice("graphics_preset", settings.graphics_preset, {"classic", "enhanced", "cinematic"});
    fields.choice("liquid_surface", settings.liquid_surface, {"lowered", "full"});
}

void describe_all(Fields& fields, Settings& settings) {
    describe_general(fields, settings);
    describe_keys(fields, settings.keymap);
    describe_graphics(fields, settings.game);
    describe_moving(fields, settings.game.moving);
    describe_acting(fields, settings.game.acting);
    describe_hud(fields, settings.game.hud);
    describe_forms(fields, settings.game.forms);
    describe_sound(fields, settings.game.sound);
    describe_text(fields, settings.game.text);
}

} // namespace welkin::settings
