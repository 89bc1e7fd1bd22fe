#include "net/object_commands.h"

#include "net/protocol.h"
#include "wire/reader.h"

#include <glm/trigonometric.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

namespace welkin::net {
namespace {

using namespace object;
using wire::Reader;

glm::vec3 read_nodes(Reader& in) {
    return in.vec3() / wire_units_per_node;
}

glm::vec3 read_angles(Reader& in) {
    return glm::radians(in.vec3());
}

glm::ivec2 read_cell(Reader& in) {
    return {in.s16(), in.s16()};
}

glm::u8vec4 read_argb(Reader& in) {
    const std::uint8_t alpha = in.u8();
    return {in.u8(), in.u8(), in.u8(), alpha};
}

/// For fields where mods say "no limit" with math.huge.
float read_limit(Reader& in) {
    const auto limit = std::bit_cast<float>(in.u32());
    if (std::isnan(limit))
        throw wire::FormatError("a limit is not a number");
    return limit;
}

Visual read_visual(Reader& in) {
    constexpr std::array<std::string_view, 8> names{"",     "sprite", "upright_sprite", "cube",
                                                    "mesh", "item",   "wielditem",      "node"};
    const auto* found = std::ranges::find(names, in.string16());
    return found == names.end() ? Visual::unknown : static_cast<Visual>(found - names.begin());
}

/// Each release since 5.3 may have added some.
void read_later_properties(Reader& in, Properties& properties) {
    if (in.at_end())
        return;
    properties.damage_modifier = in.string16();
    properties.shaded = in.boolean();
    if (in.at_end())
        return;
    properties.shows_on_minimap = in.boolean();
    constexpr glm::u8vec4 unset(1, 1, 1, 0);
    if (const glm::u8vec4 background = read_argb(in); background != unset)
        properties.name_tag.background = background;
    if (in.at_end())
        return;
    properties.selection.turns = in.boolean();
    if (in.at_end())
        return;
    properties.costume.node = in.u16();
    in.skip(1); // Its light.
    properties.costume.param2 = in.u8();
    if (in.at_end())
        return;
    if (const std::uint32_t size = in.u32(); size != UINT32_MAX)
        properties.name_tag.font_size = size;
    properties.name_tag.shrinks_with_distance = in.boolean();
    if (!in.at_end())
        properties.body.step_up = static_cast<Body::StepUp>(in.u8());
}

Properties read_properties(Reader& in) {
    Properties properties;
    Costume& costume = properties.costume;
    in.skip(1); // Version.
    properties.max_health = in.u16();
    properties.physical = in.boolean();
    in.skip(4); // Weight.
    properties.body.box_min = in.vec3();
    properties.body.box_max = in.vec3();
    properties.selection.box_min = in.vec3();
    properties.selection.box_max = in.vec3();
    properties.selection.pointability = in.u8();
    costume.visual = read_visual(in);
    properties.size = in.vec3();
    for (int count = in.u16(); count > 0; --count)
        costume.textures.emplace_back(in.string16());
    properties.sheet = read_cell(in);
    properties.first_cell = read_cell(in);
    properties.visible = in.boolean();
    properties.makes_footsteps = in.boolean();
    properties.spin = in.f32();
    costume.mesh = in.string16();
    in.skip(4 * in.u16()); // Colours, which no client uses.
    properties.collides_with_objects = in.boolean();
    properties.body.step_height = in.f32() / wire_units_per_node;
    const bool faces_movement = in.boolean();
    if (const float offset = glm::radians(in.f32()); faces_movement)
        properties.heading_offset = offset;
    properties.culls_back_faces = in.boolean();
    properties.name_tag.text = in.string16();
    properties.name_tag.color = read_argb(in);
    properties.turning_speed = glm::radians(read_limit(in));
    properties.selection.info_text = in.string16();
    costume.item = in.string16();
    const int glow = in.u8();
    properties.glow = glow < 128 ? glow : glow - 256;
    properties.max_breath = in.u16();
    properties.body.eye_height = in.f32();
    properties.zoom_fov = read_limit(in);
    costume.blended = in.boolean();
    read_later_properties(in, properties);
    return properties;
}

PhysicsOverride read_physics(Reader& in) {
    PhysicsOverride physics{in.f32(), in.f32(), in.f32(), !in.boolean(), !in.boolean()};
    in.skip(1); // Asks for the movement code of Minetest 0.4.
    for (float* factor :
         {&physics.speed_climb, &physics.speed_crouch, &physics.liquid_fluidity, &physics.liquid_fluidity_smooth,
          &physics.liquid_sink, &physics.acceleration_default, &physics.acceleration_air, &physics.speed_fast,
          &physics.acceleration_fast, &physics.speed_walk})
        if (!in.at_end())
            *factor = in.f32();
    return physics;
}

Move read_move(Reader& in) {
    Move move{read_nodes(in), read_nodes(in), read_nodes(in), read_angles(in), in.boolean()};
    in.skip(1); // It stops here.
    move.interval = in.f32();
    return move;
}

Armor read_armor(Reader& in) {
    Armor armor;
    for (int count = in.u16(); count > 0; --count) {
        const std::string_view group = in.string16();
        armor.groups.emplace_back(group, in.s16());
    }
    return armor;
}

/// Servers before 5.17 know only the first track, and don't name it.
Track read_track(Reader& in) {
    if (in.at_end())
        return 0;
    const int number = in.u16();
    return number > 0 ? Track(number - 1) : Track(std::string(in.string16()));
}

PlayAnimation read_animation(Reader& in) {
    PlayAnimation animation{{read_limit(in), read_limit(in)}, in.f32(), in.f32(), !in.boolean(), read_track(in)};
    if (!in.at_end()) {
        animation.priority = in.s32();
        animation.start = read_limit(in);
    }
    return animation;
}

BoneOverride read_bone(Reader& in) {
    BoneOverride bone{std::string(in.string16()), {in.vec3(), 0, true}, {read_angles(in), 0, true}};
    if (in.at_end())
        return bone;
    bone.scale.value = in.vec3();
    const std::array parts{&bone.position, &bone.rotation, &bone.scale};
    for (BoneOverride::Part* part : parts)
        part->seconds = in.f32();
    const unsigned flags = in.u8();
    for (std::size_t bit = 0; bit < parts.size(); ++bit)
        parts[bit]->absolute = flags >> bit & 1;
    return bone;
}

} // namespace

ObjectCommand decode_object_command(std::string_view bytes) {
    Reader in(bytes);
    switch (in.u8()) {
    case 0: return read_properties(in);
    case 1: return read_move(in);
    case 2: return TextureModifier{std::string(in.string16())};
    case 3: return SpriteAnimation{read_cell(in), in.u16(), in.f32(), in.boolean()};
    case 4: return Health{in.u16()};
    case 5: return read_armor(in);
    case 6: return read_animation(in);
    case 7: return read_bone(in);
    case 8:
        return Attachment{in.u16(), std::string(in.string16()), read_nodes(in), read_angles(in),
                          !in.at_end() && in.boolean()};
    case 9: return read_physics(in);
    case 12: return AnimationSpeed{in.f32(), read_track(in)};
    case 13: return StopAnimation{read_track(in)};
    default: return {};
    }
}

Move decode_object_placement(std::string_view bytes) {
    Reader in(bytes);
    return {.position = read_nodes(in), .rotation = read_angles(in)};
}

} // namespace welkin::net
