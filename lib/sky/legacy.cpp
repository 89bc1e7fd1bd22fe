#include "sky/legacy.h"

#include "wire/reader.h"

#include <algorithm>

namespace welkin::sky {
namespace {

constexpr int palette_size = 7;
constexpr float unset_tilt = -1024;

LegacyColor read_color(wire::Reader& in) {
    const std::uint8_t alpha = in.u8();
    return {in.u8(), in.u8(), in.u8(), alpha};
}

/// Each release has appended fields, and a packet can end after any of them.
void read_sky_tail(wire::Reader& in, LegacyState& state) {
    if (in.at_end())
        return;
    if (const float tilt = in.f32(); tilt != unset_tilt)
        state.look.orbit_tilt = tilt;
    if (in.at_end())
        return;
    if (const int distance = in.s16(); distance >= 0)
        state.air.fog_distance = distance;
    if (in.at_end())
        return;
    if (const float start = in.f32(); start >= 0)
        state.air.fog_start = std::min(start, 0.99F);
    if (in.at_end())
        return;
    if (const LegacyColor color = read_color(in); color.a > 0)
        state.air.fog_color = color;
    if (!in.at_end())
        state.air.auto_dim = in.boolean();
}

void read_sky(wire::Reader& in, LegacyState& state) {
    LegacySky& sky = state.look.sky.emplace();
    sky.base_color = read_color(in);
    sky.type = in.string16();
    state.air = {.clouds = in.boolean()};
    sky.fog_sun_tint = read_color(in);
    sky.fog_moon_tint = read_color(in);
    sky.fog_tint_type = in.string16();
    if (sky.type == "skybox")
        for (int left = in.u16(); left > 0; --left)
            sky.textures.emplace_back(in.string16());
    if (sky.type == "regular")
        for (int index = 0; index < palette_size; ++index)
            sky.palette.push_back(read_color(in));
    read_sky_tail(in, state);
}

LegacyBody read_body(wire::Reader& in, bool is_sun) {
    LegacyBody body;
    body.visible = in.boolean();
    body.texture = in.string16();
    body.tonemap = in.string16();
    if (is_sun) {
        body.sunrise = in.string16();
        body.sunrise_visible = in.boolean();
    }
    body.scale = in.f32();
    return body;
}

LegacyStars read_stars(wire::Reader& in) {
    LegacyStars stars{.visible = in.boolean(), .count = in.u32(), .color = read_color(in), .scale = in.f32()};
    if (!in.at_end())
        stars.day_opacity = in.f32();
    if (!in.at_end())
        stars.seed = in.u64();
    return stars;
}

LegacyClouds read_clouds(wire::Reader& in) {
    const auto bounded = [&in] { return std::clamp(in.f32(), -1e6F, 1e6F); };
    LegacyClouds clouds{.density = std::clamp(in.f32(), 0.0F, 1.0F),
                        .color = read_color(in),
                        .ambient = read_color(in),
                        .height = bounded(),
                        .thickness = bounded(),
                        .speed = {bounded(), bounded()}};
    if (!in.at_end())
        clouds.shadow = read_color(in);
    return clouds;
}

} // namespace

LegacyState read_legacy(LegacyState state, LegacyPacket kind, std::string_view body) {
    wire::Reader in(body);
    switch (kind) {
    case LegacyPacket::sky: read_sky(in, state); break;
    case LegacyPacket::sun: state.look.sun = read_body(in, true); break;
    case LegacyPacket::moon: state.look.moon = read_body(in, false); break;
    case LegacyPacket::stars: state.look.stars = read_stars(in); break;
    case LegacyPacket::clouds: state.clouds = read_clouds(in); break;
    }
    return state;
}

} // namespace welkin::sky
