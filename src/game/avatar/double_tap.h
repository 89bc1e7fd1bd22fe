#pragma once

#include <cstdint>
#include <optional>

namespace welkin::game {

/// Notices two quick presses of a key. Times are the events' own, in milliseconds, so slow frames don't matter.
class DoubleTap {
public:
    /// Tells whether this press completes one.
    bool press(std::uint32_t time) {
        const bool completes =
            pressed_at_ && time - *pressed_at_ < 2 * longest_gap && time - released_at_ < longest_gap;
        pressed_at_ = completes ? std::nullopt : std::optional(time);
        return completes;
    }
    void release(std::uint32_t time) { released_at_ = time; }

private:
    static constexpr std::uint32_t longest_gap = 200;

    std::optional<std::uint32_t> pressed_at_;
    std::uint32_t released_at_ = 0;
};

} // namespace welkin::game
