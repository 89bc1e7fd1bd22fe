#pragma once

#include "game/controls.h"
#include "game/options.h"
#include "platform/window.h"
#include "render/renderer.h"
#include "settings/config_file.h"
#include "settings/key_binding.h"

namespace welkin::settings {

enum class GraphicsPreset { classic, enhanced, cinematic };

struct Keymap {
    Keymap();

    KeyBinding& operator[](game::Action action) { return bindings[static_cast<std::size_t>(action)]; }
    /// Those bound to any of `triggers`.
    game::ActionSet actions_of(const KeyBinding& triggers) const;

    std::array<KeyBinding, game::action_count> bindings;
};

/// The player's settings. Each default stands once, where its field is declared.
struct Settings {
    std::string name;
    std::string address = "127.0.0.1";
    int port = 30000;
    std::string server_list_url = "https://servers.luanti.org";

    platform::WindowOptions window;
    bool remembers_window_size = true;
    int fps_max = 60;
    static constexpr int usual_fps_unfocused = 10;
    int fps_max_unfocused = usual_fps_unfocused;
    bool pauses_unfocused = true; ///< A local game only.

    float mouse_sensitivity = 0.2F; ///< Degrees for each pixel.
    bool invert_mouse = false;
    bool wheel_chooses_item = true;
    bool invert_wheel = false;
    Keymap keymap;

    game::Options game;
    // Empty where the default depends on the driver.
    std::optional<GraphicsPreset> graphics_preset;
    std::optional<mesh::LiquidSurface> liquid_surface;

    /// `game`, with what depends on the driver filled in.
    game::Options game_options(const render::Driver& driver) const;
};

constexpr float min_viewing_range = 20;
constexpr float max_viewing_range = 4000;

/// Unknown names are ignored, and numbers are clamped to their range. A value that can't be read keeps its default,
/// and adds a line to `problems`.
Settings read_settings(const Config& config, std::vector<std::string>& problems);
/// Changes one setting, unless that adds to `problems`. Unlike in a file, an empty value clears it.
void assign(Settings& settings, const std::string& name, const std::string& value, std::vector<std::string>& problems);

} // namespace welkin::settings
