#include "skyscape/default_layers.h"

#include "platform/files.h"

#include <array>

namespace welkin::skyscape {
namespace {

using scripting::Table;

// These have the shapes of the server's get_sky(true), get_sun, get_moon and get_stars.

Table to_lua(sky::LegacyColor color) {
    return {{"r", color.r}, {"g", color.g}, {"b", color.b}, {"a", color.a}};
}

Table to_lua(const sky::LegacySky& sky) {
    constexpr std::array palette_names{"day_sky",   "day_horizon",   "dawn_sky", "dawn_horizon",
                                       "night_sky", "night_horizon", "indoors"};
    Table colors{{"fog_sun_tint", to_lua(sky.fog_sun_tint)},
                 {"fog_moon_tint", to_lua(sky.fog_moon_tint)},
                 {"fog_tint_type", sky.fog_tint_type}};
    for (std::size_t index = 0; index < sky.palette.size(); ++index)
        colors.push_back({palette_names.at(index), to_lua(sky.palette[index])});
    Table textures;
    for (const std::string& texture : sky.textures)
        textures.push_back({static_cast<int>(textures.size()) + 1, texture});
    return {{"type", sky.type}, {"base_color", to_lua(sky.base_color)}, {"textures", textures}, {"sky_color", colors}};
}

Table to_lua(const sky::LegacyBody& body) {
    return {{"visible", body.visible}, {"texture", body.texture}, {"tonemap", body.tonemap},
            {"scale", body.scale},     {"sunrise", body.sunrise}, {"sunrise_visible", body.sunrise_visible}};
}

Table to_lua(const sky::LegacyStars& stars) {
    // Seeds come from Lua integers, and a negative one fits a double only with its sign.
    const auto seed = static_cast<double>(static_cast<std::int64_t>(stars.seed));
    return {{"visible", stars.visible},          {"count", static_cast<double>(stars.count)},
            {"star_color", to_lua(stars.color)}, {"scale", stars.scale},
            {"day_opacity", stars.day_opacity},  {"star_seed", seed}};
}

template <typename Part>
Table to_lua(const std::optional<Part>& part) {
    return part ? to_lua(*part) : Table();
}

/// Makes `known` hold the bytes of `layers`, and returns the changes.
std::vector<sky::Change> catch_up(std::map<int, std::string>& known, const scripting::Value& layers) {
    std::map<int, std::string> encoded;
    for (const scripting::Field& field : layers.as<Table>())
        encoded[static_cast<int>(field.key.as<double>())] = field.value.as<std::string>();

    std::vector<sky::Change> changes;
    for (const auto& [handle, bytes] : encoded)
        if (const auto before = known.find(handle); before == known.end() || before->second != bytes)
            changes.push_back({handle, sky::decode_layer(bytes)});
    for (const auto& [handle, bytes] : known)
        if (!encoded.contains(handle))
            changes.push_back({handle});
    known = std::move(encoded);
    return changes;
}

} // namespace

DefaultLayers::DefaultLayers(const Options& options)
    : options_(options), sandbox_(platform::data_folder() / "builtin/sky_layers/shared") {}

DefaultLayers::Changes DefaultLayers::update(const sky::LegacyLook& look) {
    Table sky = to_lua(look.sky);
    sky.push_back({"body_orbit_tilt", look.orbit_tilt.value_or(options_.orbit_tilt)});
    const Table state{{"sky", sky},
                      {"sun", to_lua(look.sun)},
                      {"moon", to_lua(look.moon)},
                      {"stars", to_lua(look.stars)},
                      {"directional_colored_fog", options_.directional_colored_fog}};
    const scripting::Value groups =
        sandbox_.run("local import, state = ... return import('legacy_bytes')(state)", "default layers", state);

    return {catch_up(layers_, groups["layers"]), catch_up(cloud_light_, groups["cloud_light"])};
}

} // namespace welkin::skyscape
