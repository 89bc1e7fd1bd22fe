#pragma once

#include "content/inventory.h"

#include <glm/mat3x3.hpp>
#include <glm/vec2.hpp>

#include <optional>

namespace welkin::game {

/// How the held item moves: it dips out of sight to be swapped, sways with the player's stride, lags in a turn,
/// swings, and droops after a punch.
class Hand {
public:
    struct Bearing {
        float pace = 0;      ///< Over the ground, in nodes a second.
        glm::vec2 turn{};    ///< Of the head since the last frame, in radians: left and down are positive.
        float readiness = 1; ///< The share of its full strength that a punch would have.
    };

    void advance(float seconds, const content::ItemStack& wanted, const Bearing& bearing);
    bool is_swinging() const { return swing_.has_value(); }
    /// From the start, even in the middle of another.
    void swing() { swing_ = 0; }

    /// Without its count and wear, which don't show.
    const content::ItemStack& item() const { return item_; }
    // As seen by an eye that faces +Z.
    glm::vec3 position() const;
    glm::mat3 axes() const;

private:
    /// From 0 to 1. It gives way to the first half of a swing.
    float droop() const;

    content::ItemStack item_;
    bool is_set_ = false;
    float lowered_ = 1;
    float stride_ = 0; ///< In radians.
    float sway_ = 0;
    glm::vec2 lag_{};
    float readiness_ = 1;
    std::optional<float> swing_; ///< From 0 to 1.
};

} // namespace welkin::game
