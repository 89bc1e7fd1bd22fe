#pragma once

#include <bitset>
#include <cstdint>
#include <glm/vec2.hpp>
#include <initializer_list>

namespace welkin::game {

constexpr int max_hotbar_slots = 32;

/// What a key or a button can be bound to.
enum class Action : std::uint8_t {
    forward,
    backward,
    left,
    right,
    jump,
    sneak,
    aux1,
    zoom,
    dig,
    place,
    drop,
    inventory,
    next_slot,
    previous_slot,
    auto_forward,
    toggle_fly,
    toggle_fast,
    toggle_noclip,
    toggle_pitch_move,
    camera_mode,
    toggle_cinematic,
    chat,
    command,
    console,
    minimap,
    toggle_hud,
    toggle_chat,
    toggle_fog,
    toggle_debug,
    sky_inspector,
    fullscreen,
    screenshot,
    more_range,
    less_range,
    mute,
    louder,
    quieter,
    first_slot
};
constexpr std::size_t action_count = static_cast<std::size_t>(Action::first_slot) + max_hotbar_slots;

/// Counts from 0.
constexpr Action slot_action(int slot) {
    return static_cast<Action>(static_cast<int>(Action::first_slot) + slot);
}

class ActionSet {
public:
    ActionSet() = default;
    ActionSet(std::initializer_list<Action> actions) {
        for (const Action action : actions)
            add(action);
    }

    bool has(Action action) const { return bits_[static_cast<std::size_t>(action)]; }
    bool empty() const { return bits_.none(); }
    void add(Action action) { bits_.set(static_cast<std::size_t>(action)); }
    void add(const ActionSet& others) { bits_ |= others.bits_; }
    void remove(const ActionSet& others) { bits_ &= ~others.bits_; }
    bool operator==(const ActionSet&) const = default;

private:
    std::bitset<action_count> bits_;
};

/// What the player asks for in one frame.
struct Controls {
    ActionSet held;
    /// Since the last frame. A quick tap is here, but not in `held`.
    ActionSet pressed;
    glm::vec2 turn{}; ///< In radians: left and down are positive.
    int wheel = 0;    ///< Hotbar slots to the right.
    glm::ivec2 viewport{};
    bool focused = true;
    /// A local game stands still.
    bool paused = false;

    /// Now, or for a moment since the last frame.
    bool is_down(Action action) const { return held.has(action) || pressed.has(action); }

    /// Forgets what lasts one frame.
    void end_frame() {
        pressed = {};
        turn = {};
        wheel = 0;
    }
};

} // namespace welkin::game
