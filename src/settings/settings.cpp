#include "settings/settings.h"

#include "platform/files.h"

#include <SDL_scancode.h>
#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <strings.h>

namespace welkin::settings {
namespace {

/// Overwrites each field whose name is in the file.
class Fields {
public:
    Fields(const Config& config, std::vector<std::string>& problems) : config_(config), problems_(problems) {}

    template <typename Text>
    void text(std::string_view name, Text& field) {
        if (const std::string* value = find(name))
            field = *value;
    }

    template <typename Number>
    void number(std::string_view name, Number& field, double least, double most) {
        const std::string* value = find(name);
        if (!value)
            return;
        const char* last = value->data() + value->size();
        double parsed = 0;
        const auto [end, error] = std::from_chars(value->data() + value->starts_with('+'), last, parsed);
        if (error != std::errc() || end != last || !std::isfinite(parsed))
            return complain(name, "a number");
        field = static_cast<Number>(std::clamp(parsed, least, most));
    }

    /// `words` are in the order of the field's values.
    template <typename Value, typename Field>
    void choice(std::string_view name, Field& field, std::initializer_list<const char*> words) {
        if (const std::string* value = find(name)) {
            if (const std::optional<int> index = index_of(*value, words))
                field = static_cast<Value>(*index);
            else
                complain(name, fmt::format("one of {}", fmt::join(words, ", ")));
        }
    }

    void flag(std::string_view name, bool& field) {
        if (const std::string* value = find(name)) {
            if (const std::optional<int> index = index_of(*value, {"false", "true", "no", "yes", "n", "y", "0", "1"}))
                field = *index % 2 == 1;
            else
                complain(name, "true or false");
        }
    }

    void keys(std::string_view name, KeyBinding& field) {
        // Here, an empty value means something: no key.
        if (const auto entry = config_.find(name); entry != config_.end()) {
            if (std::optional<KeyBinding> binding = parse_key_binding(entry->second))
                field = std::move(*binding);
            else
                complain(name, "a key's name, such as KEY_KEY_W or SYSTEM_SCANCODE_26");
        }
    }

private:
    const std::string* find(std::string_view name) const {
        const auto entry = config_.find(name);
        return entry == config_.end() || entry->second.empty() ? nullptr : &entry->second;
    }

    static std::optional<int> index_of(const std::string& value, std::initializer_list<const char*> words) {
        const auto* found = std::find_if(words.begin(), words.end(),
                                         [&](const char* word) { return strcasecmp(word, value.c_str()) == 0; });
        return found == words.end() ? std::nullopt : std::optional<int>(found - words.begin());
    }

    void complain(std::string_view name, std::string_view expected) {
        problems_.push_back(
            fmt::format("{} is \"{}\", but must be {}; using the default", name, *find(name), expected));
    }

    const Config& config_;
    std::vector<std::string>& problems_;
};

void read_keymap(Fields& fields, Keymap& keys) {
    fields.keys("keymap_forward", keys.forward);
    fields.keys("keymap_backward", keys.backward);
    fields.keys("keymap_left", keys.left);
    fields.keys("keymap_right", keys.right);
    fields.keys("keymap_jump", keys.jump);
    fields.keys("keymap_sneak", keys.sneak);
    fields.keys("keymap_special1", keys.aux1);
    fields.keys("keymap_aux1", keys.aux1);
    fields.keys("keymap_freemove", keys.toggle_fly);
    fields.keys("keymap_fastmove", keys.toggle_fast);
    fields.keys("keymap_noclip", keys.toggle_noclip);
    fields.keys("keymap_toggle_fog", keys.toggle_fog);
    fields.keys("keymap_increase_viewing_range_min", keys.more_range);
    fields.keys("keymap_decrease_viewing_range_min", keys.less_range);
    fields.keys("keymap_chat", keys.chat);
    fields.keys("keymap_cmd", keys.command);
    fields.keys("keymap_toggle_chat", keys.toggle_chat);
    fields.keys("keymap_sky_inspector", keys.sky_inspector);
    fields.keys("keymap_camera_mode", keys.camera_mode);
    fields.keys("keymap_hotbar_next", keys.next_slot);
    fields.keys("keymap_hotbar_previous", keys.previous_slot);
    for (std::size_t slot = 0; slot < keys.slots.size(); ++slot)
        fields.keys(fmt::format("keymap_slot{}", slot + 1), keys.slots[slot]);
}

void read_mesh_options(Fields& fields, mesh::Options& mesh) {
    fields.flag("smooth_lighting", mesh.smooth_lighting);
    fields.choice<mesh::LightingStyle>("lighting_style", mesh.lighting_style, {"luanti", "warm"});
    fields.number("display_gamma", mesh.light_curve.gamma, 0.33, 3);
    fields.number("lighting_alpha", mesh.light_curve.dark_slope, 0, 3);
    fields.number("lighting_beta", mesh.light_curve.bright_slope, 0, 3);
    fields.number("lighting_boost", mesh.light_curve.boost, 0, 0.4);
    fields.number("lighting_boost_center", mesh.light_curve.boost_center, 0, 1);
    fields.number("lighting_boost_spread", mesh.light_curve.boost_spread, 0, 0.4);
    fields.number("ambient_occlusion_gamma", mesh.occlusion_gamma, 0.25, 4);
    fields.choice<mesh::LeavesStyle>("leaves_style", mesh.leaves_style, {"fancy", "simple", "opaque"});
    fields.flag("connected_glass", mesh.connected_glass);
    bool opaque_water = !mesh.translucent_liquids; // Its name before Luanti 5.9.
    fields.flag("opaque_water", opaque_water);
    mesh.translucent_liquids = !opaque_water;
    fields.flag("translucent_liquids", mesh.translucent_liquids);
    fields.flag("waterlogging", mesh.waterlogging);
    fields.flag("enable_waving_plants", mesh.waving_plants);
    fields.flag("enable_waving_leaves", mesh.waving_leaves);
    fields.flag("enable_waving_water", mesh.waving_liquids);
    fields.flag("mip_map", mesh.mip_map);
    fields.flag("bilinear_filter", mesh.bilinear);
    fields.flag("trilinear_filter", mesh.trilinear);
    fields.flag("anisotropic_filter", mesh.anisotropic);
    fields.number("texture_min_size", mesh.texture_min_size, 1, 1024);
}

void read_cloud_options(Fields& fields, clouds::Options& clouds) {
    fields.flag("enable_clouds", clouds.enabled);
    fields.flag("enable_3d_clouds", clouds.three_d);
    fields.flag("soft_clouds", clouds.soft);
    fields.number("cloud_radius", clouds.radius, clouds::Options::min_radius, clouds::Options::max_radius);
}

void read_game_options(Fields& fields, game::Options& game) {
    fields.number("viewing_range", game.view.range, min_viewing_range, max_viewing_range);
    fields.number("fov", game.view.fov_degrees, 45, 160);
    fields.choice<lights::Quality>("dynamic_lights", game.dynamic_lights, {"off", "fastest", "fast", "fancy"});
    fields.flag("enable_fog", game.view.fog);
    fields.number("fog_start", game.view.fog_start, 0, 0.99);
    fields.flag("free_move", game.modes.fly);
    fields.flag("fast_move", game.modes.fast);
    fields.flag("noclip", game.modes.noclip);
    fields.flag("directional_colored_fog", game.sky.directional_colored_fog);
    fields.number("shadow_sky_body_orbit_tilt", game.sky.orbit_tilt, -60, 60);
    fields.number("water_wave_height", game.wave_height, 0, 4);
    fields.number("client_mapblock_limit", game.block_limit, -1, 1e9);
    fields.text("texture_path", game.texture_pack);
    read_mesh_options(fields, game.mesh);
    read_cloud_options(fields, game.clouds);
}

KeyBinding key(SDL_Scancode place) {
    return {{Trigger::Kind::scancode, place}};
}

} // namespace

Keymap::Keymap()
    : forward(key(SDL_SCANCODE_W)), backward(key(SDL_SCANCODE_S)), left(key(SDL_SCANCODE_A)),
      right(key(SDL_SCANCODE_D)), jump(key(SDL_SCANCODE_SPACE)), sneak(key(SDL_SCANCODE_LSHIFT)),
      aux1(key(SDL_SCANCODE_E)), toggle_fly(key(SDL_SCANCODE_K)), toggle_fast(key(SDL_SCANCODE_J)),
      toggle_noclip(key(SDL_SCANCODE_H)), toggle_fog(key(SDL_SCANCODE_F3)), more_range(key(SDL_SCANCODE_EQUALS)),
      less_range(key(SDL_SCANCODE_MINUS)), chat(key(SDL_SCANCODE_T)), command(key(SDL_SCANCODE_SLASH)),
      toggle_chat(key(SDL_SCANCODE_F2)), sky_inspector(key(SDL_SCANCODE_F7)), camera_mode(key(SDL_SCANCODE_C)),
      next_slot(key(SDL_SCANCODE_N)), previous_slot(key(SDL_SCANCODE_B)) {
    for (int code = SDL_SCANCODE_1; code <= SDL_SCANCODE_0; ++code)
        slots[code - SDL_SCANCODE_1] = key(static_cast<SDL_Scancode>(code));
}

game::Options Settings::game_options(const render::Driver& driver) const {
    const GraphicsPreset preset =
        graphics_preset.value_or(driver.is_software ? GraphicsPreset::classic : GraphicsPreset::enhanced);
    game::Options options = game;
    options.mesh.liquid_surface = liquid_surface.value_or(
        preset == GraphicsPreset::classic ? mesh::LiquidSurface::full : mesh::LiquidSurface::lowered);
    options.mesh.max_texture_layers = driver.max_texture_layers;
    options.media_cache = platform::cache_folder() / "media.sqlite";
    return options;
}

Settings read_settings(const Config& config, std::vector<std::string>& problems) {
    Settings settings;
    Fields fields(config, problems);
    fields.text("name", settings.name);
    fields.text("address", settings.address);
    fields.number("remote_port", settings.port, 1, 65535);
    fields.number("screen_w", settings.window.size.x, 16, 16384);
    fields.number("screen_h", settings.window.size.y, 16, 16384);
    fields.flag("fullscreen", settings.window.fullscreen);
    fields.flag("vsync", settings.window.vsync);
    fields.number("fps_max", settings.fps_max, 1, 1e6);
    fields.number("fps_max_unfocused", settings.fps_max_unfocused, 1, 1e6);
    fields.number("mouse_sensitivity", settings.mouse_sensitivity, 0.001, 10);
    fields.flag("invert_mouse", settings.invert_mouse);
    fields.choice<GraphicsPreset>("graphics_preset", settings.graphics_preset, {"classic", "enhanced", "cinematic"});
    fields.choice<mesh::LiquidSurface>("liquid_surface", settings.liquid_surface, {"lowered", "full"});
    read_keymap(fields, settings.keymap);
    read_game_options(fields, settings.game);
    return settings;
}

} // namespace welkin::settings
