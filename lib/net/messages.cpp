#include "net/messages.h"

#include "net/protocol.h"
#include "net/utf16.h"
#include "wire/compression.h"
#include "wire/digest.h"

#include <fmt/core.h>
#include <glm/trigonometric.hpp>

#include <array>

namespace welkin::net {
namespace {

using namespace message;
using wire::Reader;

constexpr int zstd_protocol = 48;
constexpr std::size_t max_definition_bytes = 128 << 20;
constexpr std::size_t max_media_list_bytes = 16 << 20;
constexpr std::size_t max_media_packet_bytes = 128 << 20;
constexpr std::size_t max_particle_batch_bytes = 128 << 20;
constexpr std::size_t max_batched_particles = 65'536; ///< The rest are left out.
constexpr std::size_t sha1_size = 20;

std::string read_wide_string(Reader& in) {
    return utf8_from_utf16(in.bytes(std::size_t{2} * in.u16()));
}

glm::vec3 read_nodes(Reader& in) {
    return in.vec3() / wire_units_per_node;
}

Hello read_hello(Reader& in) {
    const int format = in.u8();
    in.skip(2);
    const int protocol = in.u16();
    const std::uint32_t methods = in.u32();
    return {format, protocol, (methods & 2) != 0, (methods & 1) != 0, (methods & 4) != 0};
}

Denied read_denied(Reader& in) {
    constexpr std::array reasons{"wrong password",
                                 "it did not understand what we sent",
                                 "it is running a single-player game",
                                 "it speaks a protocol version that Welkin doesn't",
                                 "a name may hold only letters, digits, - and _",
                                 "that name is not allowed",
                                 "it is full",
                                 "it needs a password that isn't empty",
                                 "a player of that name is already connected",
                                 "it failed internally",
                                 "no reason given",
                                 "it is shutting down",
                                 "it crashed"};
    const std::uint8_t code = in.u8();
    const std::string_view own_words = in.at_end() ? "" : in.string16();
    if (!own_words.empty())
        return {std::string(own_words)};
    return {code < reasons.size() ? reasons[code] : fmt::format("reason number {}", code)};
}

std::string read_definitions(Reader& in, int protocol) {
    return (protocol >= zstd_protocol ? wire::inflate_zstd : wire::inflate_zlib)(in.string32(), max_definition_bytes);
}

std::vector<MediaList::Entry> read_media_entries(Reader& in, int protocol) {
    std::vector<MediaList::Entry> list;
    if (protocol < zstd_protocol) {
        for (int count = in.u16(); count > 0; --count)
            list.push_back({std::string(in.string16()), wire::decode_base64(in.string16())});
        return list;
    }
    const std::string table = wire::inflate_zstd(in.string32(), max_media_list_bytes);
    Reader names(table);
    Reader lengths(names.bytes(std::size_t{2} * names.u32()));
    while (!lengths.at_end())
        list.push_back({std::string(names.bytes(lengths.u16())), std::string(in.bytes(sha1_size))});
    return list;
}

MediaFiles read_media_files(Reader& in, int protocol) {
    in.skip(4); // Which bunch this is, of how many.
    MediaFiles media;
    std::size_t room = max_media_packet_bytes;
    for (std::uint32_t count = in.u32(); count > 0; --count) {
        const std::string_view name = in.string16();
        const std::string_view data = in.string32();
        std::string bytes = protocol >= zstd_protocol ? wire::inflate_zstd(data, room) : std::string(data);
        bytes.shrink_to_fit();
        room -= std::min(room, bytes.size());
        media.files.push_back({std::string(name), std::move(bytes)});
    }
    return media;
}

Time read_time(Reader& in) {
    constexpr int ticks_per_day = 24000;
    constexpr double seconds_per_day = 86400;
    return {static_cast<double>(in.u16() % ticks_per_day) / ticks_per_day, in.f32() / seconds_per_day};
}

DayNightOverride read_day_night_override(Reader& in) {
    const bool active = in.boolean();
    const float ratio = static_cast<float>(in.u16()) / 65536;
    return {active ? std::optional(ratio) : std::nullopt};
}

Teleport read_teleport(Reader& in) {
    const glm::vec3 position = read_nodes(in);
    const float pitch = glm::radians(in.f32());
    return {position, glm::radians(in.f32()), pitch};
}

std::vector<std::string> read_names(Reader& in) {
    std::vector<std::string> names;
    for (int count = in.u16(); count > 0; --count)
        names.emplace_back(in.string16());
    return names;
}

DetachedInventory read_detached_inventory(Reader& in) {
    DetachedInventory inventory{std::string(in.string16())};
    if (in.boolean()) {
        in.skip(2); // A length, which long inventories overflow.
        inventory.text = in.rest();
    }
    return inventory;
}

HudAdded read_hud_element(Reader& in) {
    const std::string_view body = in.rest();
    Reader head(body);
    head.skip(4 + 1 + 8);
    return {std::string(head.string16()), std::string(body)};
}

ObjectRoster::Arrival read_arrival(Reader& in) {
    ObjectRoster::Arrival arrival{.id = in.u16()};
    in.skip(1); // The type, of which there is one.
    Reader data(in.string32());
    data.skip(1);
    const std::string_view name = data.string16();
    (data.boolean() ? arrival.player_name : arrival.entity_name) = name;
    data.skip(2); // The id again.
    arrival.placement = data.bytes(12 + 12);
    arrival.health = data.u16();
    for (int count = data.u8(); count > 0; --count)
        arrival.commands.emplace_back(data.string32());
    return arrival;
}

ObjectRoster read_object_roster(Reader& in) {
    ObjectRoster roster;
    for (int count = in.u16(); count > 0; --count)
        roster.removed.push_back(in.u16());
    for (int count = in.u16(); count > 0; --count)
        roster.added.push_back(read_arrival(in));
    return roster;
}

ObjectCommands read_object_commands(Reader& in) {
    ObjectCommands commands;
    while (!in.at_end())
        commands.entries.push_back({in.u16(), std::string(in.string16())});
    return commands;
}

Message read_hud_parameter(Reader& in) {
    enum : std::uint8_t { length = 1, image, selection_image };
    const int parameter = in.u16();
    const std::string_view value = in.string16();
    if (parameter == length)
        return HotbarLength{Reader(value).s32()};
    if (parameter == image || parameter == selection_image)
        return HotbarImage{parameter == selection_image, std::string(value)};
    return Unknown{0x4d};
}

EyeOffsets read_eye_offsets(Reader& in) {
    const glm::vec3 first = read_nodes(in);
    const glm::vec3 behind = read_nodes(in);
    return {{first, behind, in.at_end() ? behind : read_nodes(in)}};
}

CameraRestriction read_camera_restriction(Reader& in) {
    const int mode = in.u8();
    return {mode >= 1 && mode <= 3 ? std::optional(mode - 1) : std::nullopt};
}

LocalAnimations read_local_animations(Reader& in, int protocol) {
    const auto frames = [&] { return protocol >= 46 ? in.vec2() : glm::vec2(glm::ivec2{in.s32(), in.s32()}); };
    return {frames(), frames(), frames(), frames(), in.f32()};
}

Particles read_particle_batch(Reader& in) {
    const std::string batch = wire::inflate_zstd(in.string32(), max_particle_batch_bytes);
    Particles particles;
    for (Reader bodies(batch); !bodies.at_end() && particles.bodies.size() < max_batched_particles;)
        particles.bodies.emplace_back(bodies.string32());
    return particles;
}

Chat read_chat(Reader& in) {
    in.skip(2); // Version and kind.
    const std::string sender = read_wide_string(in);
    const std::string text = read_wide_string(in);
    return {sender.empty() ? text : fmt::format("<{}> {}", sender, text)};
}

Message read_body(std::uint16_t command, Reader& in, int protocol) {
    const auto legacy_sky = [&in](LegacySky::Part part) { return LegacySky{part, std::string(in.rest())}; };
    switch (command) {
    case 0x02: return read_hello(in);
    case 0x03: in.skip(12 + 8); return LoginAccepted{in.f32()};
    case 0x04: return ReloginAnswer{true};
    case 0x05: return ReloginAnswer{false};
    case 0x0a: return read_denied(in);
    case 0x20: return Block{in.vec3_s16(), std::string(in.rest())};
    case 0x21: return NodeChange{in.vec3_s16(), in.u16(), in.u8(), in.u8(), !in.at_end() && in.boolean()};
    case 0x22: return NodeRemoval{in.vec3_s16()};
    case 0x27: return Inventory{std::string(protocol >= 52 ? in.string32() : in.rest())};
    case 0x29: return read_time(in);
    case 0x2a: return ForClientMods{};
    case 0x2b: return Push{read_nodes(in)};
    case 0x2c: return MediaPush{std::string(in.string16()), std::string(in.string16()), in.boolean(), in.u32()};
    case 0x2f: return read_chat(in);
    case 0x31: return read_object_roster(in);
    case 0x32: return read_object_commands(in);
    case 0x33: return Health{in.u16(), in.at_end() || in.boolean()};
    case 0x34: return read_teleport(in);
    case 0x35: return Denied{read_wide_string(in)};
    case 0x36: return FieldOfView{in.f32(), in.boolean(), in.at_end() ? 0 : in.f32()};
    case 0x37: return DeathScreen{};
    case 0x38: return read_media_files(in, protocol);
    case 0x3a: return NodeDefinitions{read_definitions(in, protocol)};
    case 0x3c: return MediaList{read_media_entries(in, protocol), std::string(in.at_end() ? "" : in.string16())};
    case 0x3d: return ItemDefinitions{read_definitions(in, protocol)};
    case 0x3f: return SoundStart{std::string(in.rest())};
    case 0x40: return SoundStop{in.s32()};
    case 0x41: return Privileges{read_names(in)};
    case 0x42: return InventoryForm{std::string(in.string32())};
    case 0x43: return read_detached_inventory(in);
    case 0x44: return ShownForm{std::string(in.string32()), std::string(in.string16())};
    case 0x45:
        return Movement{in.f32(), in.f32(), in.f32(), in.f32(), in.f32(), in.f32(),
                        in.f32(), in.f32(), in.f32(), in.f32(), in.f32(), in.f32()};
    case 0x46: return Particles{{std::string(in.rest())}};
    case 0x47: return ParticleSpawner{std::string(in.rest()), protocol};
    case 0x48: return read_camera_restriction(in);
    case 0x49: return read_hud_element(in);
    case 0x4a: return HudRemoved{in.u32()};
    case 0x4b: return HudChanged{std::string(in.rest())};
    case 0x4c: return HudFlags{in.u32(), in.u32()};
    case 0x4d: return read_hud_parameter(in);
    case 0x4e: return Breath{in.u16()};
    case 0x4f: return legacy_sky(LegacySky::Part::sky);
    case 0x50: return read_day_night_override(in);
    case 0x51: return read_local_animations(in, protocol);
    case 0x52: return read_eye_offsets(in);
    case 0x53: return ParticleSpawnerRemoval{in.u32()};
    case 0x54: return legacy_sky(LegacySky::Part::clouds);
    case 0x55: return SoundFade{in.s32(), in.f32(), in.f32()};
    case 0x56: return PlayerList{static_cast<PlayerList::Change>(in.u8()), read_names(in)};
    case 0x57:
    case 0x58: return ForClientMods{};
    case 0x59: return NodeMetadata{std::string(in.string32())};
    case 0x5a: return legacy_sky(LegacySky::Part::sun);
    case 0x5b: return legacy_sky(LegacySky::Part::moon);
    case 0x5c: return legacy_sky(LegacySky::Part::stars);
    case 0x5d: return Shift{read_nodes(in)};
    case 0x60: return LoginChallenge{std::string(in.string16()), std::string(in.string16())};
    case 0x61: return FormPrepend{std::string(in.string16())};
    case 0x62: return MinimapModes{std::string(in.rest())};
    case 0x63: return Lighting{std::string(in.rest())};
    case 0x64: return read_particle_batch(in);
    default: return Unknown{command};
    }
}

} // namespace

Message decode(std::string_view packet, int protocol) {
    Reader in(packet);
    const std::uint16_t command = in.u16();
    try {
        return read_body(command, in, protocol);
    } catch (const wire::FormatError& error) {
        throw wire::FormatError(fmt::format("packet {:#04x}: {}", command, error.what()));
    }
}

} // namespace welkin::net
