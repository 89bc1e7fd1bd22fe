#pragma once

#include "net/transport.h"

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <array>
#include <span>

namespace welkin::wire {
class Writer;
}

/// What a client says.
namespace welkin::net::request {

Outgoing introduce(std::string_view name);
Outgoing register_account(std::string_view salt, std::string_view verifier, bool password_is_empty);
Outgoing begin_login(std::string_view public_key, bool legacy_account);
Outgoing prove_login(std::string_view proof);
/// Asks for the definitions and the media list.
Outgoing content(std::string_view language);
std::vector<Outgoing> media(std::span<const std::string> names);
Outgoing ready(std::string_view client_name);

/// One form field, in order after `ready`.
Outgoing field_after_ready(std::string_view name, std::string_view value);

std::vector<Outgoing> got_blocks(std::span<const glm::ivec3> positions);
/// The server will send these again when they come into view.
std::vector<Outgoing> forgot_blocks(std::span<const glm::ivec3> positions);

/// Text past 8,000 bytes is cut; servers accept 500 characters by default.
Outgoing chat(std::string_view text);

/// Counts from 0.
Outgoing wield(int hotbar_slot);

struct Keys {
    bool forward = false;
    bool backward = false;
    bool left = false;
    bool right = false;
    bool jump = false;
    bool aux1 = false;
    bool sneak = false;
    bool dig = false;
    bool place = false;
    bool zoom = false;

    /// To the right and ahead, each -1, 0 or 1.
    glm::ivec2 heading() const { return {right - left, forward - backward}; }
    bool operator==(const Keys&) const = default;
};
/// In the order of their bits on the wire.
inline constexpr std::array each_key{&Keys::forward, &Keys::backward, &Keys::left, &Keys::right, &Keys::jump,
                                     &Keys::aux1,    &Keys::sneak,    &Keys::dig,  &Keys::place, &Keys::zoom};

/// In nodes, seconds and radians. The server sends the blocks within `range` and `widest_fov`.
struct PlayerState {
    glm::dvec3 position;
    glm::dvec3 velocity;
    float yaw;
    float pitch;
    Keys keys;
    float widest_fov;
    float range;
    bool looks_back = false; ///< The camera faces the player, so it is the blocks behind them that are wanted.
};
Outgoing player_state(const PlayerState& state);
/// For the other requests that carry it.
void write_player_state(wire::Writer& out, const PlayerState& state);

/// Only the client knows how hard the player has landed.
Outgoing fall_damage(int points);

/// What get_player_window_information gives. The scales include the display's density.
struct WindowInformation {
    glm::ivec2 size{};
    float gui_scale = 1;
    float hud_scale = 1;
    glm::vec2 largest_form{}; ///< In a form's units.

    bool operator==(const WindowInformation&) const = default;
};
/// Servers before protocol 42 don't know it.
Outgoing window_information(const WindowInformation& window);

} // namespace welkin::net::request
