#include "settings/settings.h"
#include "settings/topics/topics.h"

namespace welkin::settings {

void describe_general(Fields& fields, Settings& settings) {
    fields.flag({"fullscreen", "Full screen"}, settings.window.fullscreen);
    fields.number("screen_w", settings.window.size.x, 16, 16384);
    fields.number("screen_h", settings.window.size.y, 16, 16384);
    fields.flag({"autosave_screensize", "Remember the window's size"}, settings.remembers_window_size);
    fields.flag({"vsync", "Wait for the display (vsync)"}, settings.window.vsync);
    fields.number({"fps_max", "Most frames a second"}, settings.fps_max, 1, 1e6);
    fields.number({"fps_max_unfocused", "The same, in the background"}, settings.fps_max_unfocused, 1, 1e6);
    fields.flag({"pause_on_lost_focus", "Pause a local game in the background"}, settings.pauses_unfocused);
    fields.text({"name", "Player's name"}, settings.name);
    fields.text("address", settings.address);
    fields.number("remote_port", settings.port, 1, 65535);
    fields.text({"serverlist_url", "Public server list"}, settings.server_list_url);
    fields.flag({"enable_remote_media_server", "Fetch media from the web"}, settings.game.remote_media);
}

void describe_all(Fields& fields, Settings& settings) {
    fields.topic("General");
    describe_general(fields, settings);
    describe_keys(fields, settings.keymap);

    fields.topic("Graphics");
    fields.choice({"graphics_preset", "Preset"}, settings.graphics_preset, {"classic", "enhanced", "cinematic"});
    describe_graphics(fields, settings.game);
    fields.choice({"liquid_surface", "Level of open liquids"}, settings.liquid_surface, {"lowered", "full"});

    fields.topic("Controls");
    fields.number({"mouse_sensitivity", "Mouse sensitivity"}, settings.mouse_sensitivity, 0.001, 10);
    fields.flag({"invert_mouse", "Invert the mouse"}, settings.invert_mouse);
    fields.flag({"enable_hotbar_mouse_wheel", "The wheel chooses the item"}, settings.wheel_chooses_item);
    fields.flag({"invert_hotbar_mouse_wheel", "Invert the wheel"}, settings.invert_wheel);
    describe_moving(fields, settings.game.moving);
    describe_acting(fields, settings.game.acting);

    fields.topic("Interface");
    describe_text(fields, settings.game.text);
    describe_hud(fields, settings.game.hud);
    describe_forms(fields, settings.game.forms);

    fields.topic("Sound");
    describe_sound(fields, settings.game.sound);
}

} // namespace welkin::settings
