#include "settings/settings.h"
#include "settings/topics/topics.h"

#include <SDL_mouse.h>
#include <SDL_scancode.h>

namespace welkin::settings {

namespace {

using game::Action;

constexpr Trigger key(int place) {
    return {Trigger::Kind::scancode, place};
}

constexpr Trigger button(int number) {
    return {Trigger::Kind::mouse_button, number};
}

struct Entry {
    Action action;
    const char* setting;
    const char* label;
    std::optional<Trigger> usual;
};

constexpr Entry entries[]{
    {Action::forward, "keymap_forward", "Forward", key(SDL_SCANCODE_W)},
    {Action::backward, "keymap_backward", "Backward", key(SDL_SCANCODE_S)},
    {Action::left, "keymap_left", "Left", key(SDL_SCANCODE_A)},
    {Action::right, "keymap_right", "Right", key(SDL_SCANCODE_D)},
    {Action::jump, "keymap_jump", "Jump", key(SDL_SCANCODE_SPACE)},
    {Action::sneak, "keymap_sneak", "Sneak", key(SDL_SCANCODE_LSHIFT)},
    {Action::aux1, "keymap_aux1", "Run or special", key(SDL_SCANCODE_E)},
    {Action::zoom, "keymap_zoom", "Zoom", key(SDL_SCANCODE_Z)},
    {Action::dig, "keymap_dig", "Dig, punch or use", button(SDL_BUTTON_LEFT)},
    {Action::place, "keymap_place", "Place or open", button(SDL_BUTTON_RIGHT)},
    {Action::drop, "keymap_drop", "Drop", key(SDL_SCANCODE_Q)},
    {Action::inventory, "keymap_inventory", "Inventory", key(SDL_SCANCODE_I)},
    {Action::next_slot, "keymap_hotbar_next", "Next item", key(SDL_SCANCODE_N)},
    {Action::previous_slot, "keymap_hotbar_previous", "Previous item", key(SDL_SCANCODE_B)},
    {Action::auto_forward, "keymap_autoforward", "Keep walking", {}},
    {Action::toggle_fly, "keymap_freemove", "Flying", key(SDL_SCANCODE_K)},
    {Action::toggle_fast, "keymap_fastmove", "Fast movement", key(SDL_SCANCODE_J)},
    {Action::toggle_noclip, "keymap_noclip", "Flying through walls", key(SDL_SCANCODE_H)},
    {Action::toggle_pitch_move, "keymap_pitchmove", "Fly where you look", {}},
    {Action::camera_mode, "keymap_camera_mode", "Change camera", key(SDL_SCANCODE_C)},
    {Action::toggle_cinematic, "keymap_cinematic", "Smooth camera", {}},
    {Action::chat, "keymap_chat", "Chat", key(SDL_SCANCODE_T)},
    {Action::command, "keymap_cmd", "Command", key(SDL_SCANCODE_SLASH)},
    {Action::console, "keymap_console", "Chat console", key(SDL_SCANCODE_F10)},
    {Action::minimap, "keymap_minimap", "Minimap", key(SDL_SCANCODE_V)},
    {Action::toggle_hud, "keymap_toggle_hud", "Show the HUD", key(SDL_SCANCODE_F1)},
    {Action::toggle_chat, "keymap_toggle_chat", "Show the chat", key(SDL_SCANCODE_F2)},
    {Action::toggle_fog, "keymap_toggle_fog", "Fog", key(SDL_SCANCODE_F3)},
    {Action::toggle_debug, "keymap_toggle_debug", "Debug overlay", key(SDL_SCANCODE_F5)},
    {Action::sky_inspector, "keymap_sky_inspector", "Sky inspector", key(SDL_SCANCODE_F7)},
    {Action::fullscreen, "keymap_fullscreen", "Full screen", key(SDL_SCANCODE_F11)},
    {Action::screenshot, "keymap_screenshot", "Screenshot", key(SDL_SCANCODE_F12)},
    {Action::more_range, "keymap_increase_viewing_range_min", "See farther", key(SDL_SCANCODE_EQUALS)},
    {Action::less_range, "keymap_decrease_viewing_range_min", "See less far", key(SDL_SCANCODE_MINUS)},
    {Action::mute, "keymap_mute", "Mute", key(SDL_SCANCODE_M)},
    {Action::louder, "keymap_increase_volume", "Louder", {}},
    {Action::quieter, "keymap_decrease_volume", "Quieter", {}},
};

} // namespace

Keymap::Keymap() {
    for (const Entry& entry : entries)
        if (entry.usual)
            (*this)[entry.action] = {*entry.usual};
    for (int code = SDL_SCANCODE_1; code <= SDL_SCANCODE_0; ++code)
        (*this)[game::slot_action(code - SDL_SCANCODE_1)] = {key(code)};
}

game::ActionSet Keymap::actions_of(const KeyBinding& triggers) const {
    game::ActionSet actions;
    for (std::size_t action = 0; action < bindings.size(); ++action)
        if (std::ranges::find_first_of(bindings[action], triggers) != bindings[action].end())
            actions.add(static_cast<Action>(action));
    return actions;
}

void describe_keys(Fields& fields, Keymap& keymap) {
    fields.keys("keymap_special1", keymap[Action::aux1]); // Its name before Minetest 5.5.
    for (const Entry& entry : entries)
        fields.keys({entry.setting, entry.label}, keymap[entry.action]);
    for (int slot = 0; slot < game::max_hotbar_slots; ++slot) {
        const std::string number = std::to_string(slot + 1);
        fields.keys({("keymap_slot" + number).c_str(), "Hotbar slot " + number}, keymap[game::slot_action(slot)]);
    }
}

} // namespace welkin::settings
