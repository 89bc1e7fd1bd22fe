#include "net/requests.h"

#include "net/protocol.h"
#include "net/requests/command.h"
#include "net/utf16.h"

#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>

namespace welkin::net::request {
namespace {

using wire::Writer;

/// Splits a list whose length doesn't fit its count field.
template <typename Item, typename Encode>
std::vector<Outgoing> in_batches(std::span<const Item> items, std::size_t batch_size, Encode encode) {
    std::vector<Outgoing> packets;
    for (std::size_t first = 0; first < items.size(); first += batch_size)
        packets.push_back(encode(items.subspan(first, std::min(batch_size, items.size() - first))));
    return packets;
}

std::vector<Outgoing> block_list(std::uint16_t number, std::span<const glm::ivec3> positions) {
    return in_batches(positions, 255, [number](std::span<const glm::ivec3> batch) {
        Writer out = command(number);
        out.u8(batch.size());
        for (const glm::ivec3& position : batch)
            out.vec3_s16(position);
        return Outgoing{blocks, true, out.take()};
    });
}

std::int32_t hundredths(double value) {
    return static_cast<std::int32_t>(std::clamp(std::round(value * 100), -2e9, 2e9));
}

std::uint8_t saturated(float value) {
    return static_cast<std::uint8_t>(std::clamp(value, 0.0F, 255.0F));
}

} // namespace

Outgoing introduce(std::string_view name) {
    return {setup, false,
            command(0x02).u8(block_format).u16(0).u16(oldest_protocol).u16(newest_protocol).string16(name).take()};
}

Outgoing register_account(std::string_view salt, std::string_view verifier, bool password_is_empty) {
    return {setup, true, command(0x50).string16(salt).string16(verifier).boolean(password_is_empty).take()};
}

Outgoing begin_login(std::string_view public_key, bool legacy_account) {
    return {setup, true, command(0x51).string16(public_key).boolean(!legacy_account).take()};
}

Outgoing prove_login(std::string_view proof) {
    return {setup, true, command(0x52).string16(proof).take()};
}

Outgoing content(std::string_view language) {
    return {setup, true, command(0x11).string16(language).take()};
}

std::vector<Outgoing> media(std::span<const std::string> names) {
    // Small enough that the longest names still fit in one split packet.
    return in_batches(names, 400, [](std::span<const std::string> batch) {
        Writer out = command(0x40);
        out.u16(batch.size());
        for (const std::string& name : batch)
            out.string16(name);
        return Outgoing{setup, true, out.take()};
    });
}

Outgoing ready(std::string_view client_name) {
    // The Luanti release, and its formspec version, that go with the newest protocol.
    return {setup, true, command(0x43).u8(5).u8(17).u8(0).u8(0).string16(client_name).u16(11).take()};
}

Outgoing field_after_ready(std::string_view name, std::string_view value) {
    return {setup, true, command(0x3c).string16("").u16(1).string16(name).string32(value).take()};
}

std::vector<Outgoing> got_blocks(std::span<const glm::ivec3> positions) {
    return block_list(0x24, positions);
}

std::vector<Outgoing> forgot_blocks(std::span<const glm::ivec3> positions) {
    return block_list(0x25, positions);
}

Outgoing chat(std::string_view text) {
    const std::string wide = utf16_from_utf8(text.substr(0, 8000));
    return {play, true, command(0x32).u16(wide.size() / 2).bytes(wide).take()};
}

Outgoing wield(int hotbar_slot) {
    return {play, true, command(0x37).u16(hotbar_slot).take()};
}

void write_player_state(Writer& out, const PlayerState& state) {
    for (const glm::dvec3& vector : {state.position, state.velocity})
        for (int axis = 0; axis < 3; ++axis)
            out.s32(hundredths(vector[axis] * wire_units_per_node));
    out.s32(hundredths(glm::degrees(state.pitch))).s32(hundredths(glm::degrees(state.yaw)));
    std::uint32_t bits = 0;
    for (std::size_t bit = 0; bit < each_key.size(); ++bit)
        bits |= static_cast<std::uint32_t>(state.keys.*each_key[bit]) << bit;
    out.u32(bits);
    out.u8(saturated(state.widest_fov * 80)).u8(saturated(std::ceil(state.range / 16))).boolean(state.looks_back);
    // As a joystick would have it: how far it is pushed, and which way.
    const glm::vec2 heading(state.keys.heading());
    out.f32(heading == glm::vec2(0) ? 0 : 1).f32(std::atan2(heading.x, heading.y));
}

Outgoing player_state(const PlayerState& state) {
    Writer out = command(0x23);
    write_player_state(out, state);
    return {play, false, out.take()};
}

Outgoing fall_damage(int points) {
    return {play, true, command(0x35).u16(std::clamp(points, 0, 0xffff)).take()};
}

Outgoing window_information(const WindowInformation& window) {
    constexpr bool touch_controls = false;
    Writer out = command(0x53);
    out.u32(window.size.x).u32(window.size.y).f32(window.gui_scale).f32(window.hud_scale);
    return {blocks, true, out.vec2(window.largest_form).boolean(touch_controls).take()};
}

} // namespace welkin::net::request
