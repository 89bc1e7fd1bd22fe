#pragma once

#include "content/inventory.h"

#include <glm/mat3x3.hpp>

namespace welkin::game {

/// How the held item moves: it dips out of sight to be swapped, and swings with the player's stride.
class Hand {
public:
    /// Tells whether `item()` has changed.
    bool advance(float seconds, const content::ItemStack& wanted, float pace);

    /// Without its count and wear, which don't show.
    const content::ItemStack& item() const { return item_; }
    // As seen by an eye that faces +Z.
    glm::vec3 position() const;
    glm::mat3 axes() const;

private:
    content::ItemStack item_;
    bool is_set_ = false;
    float lowered_ = 1;
    float stride_ = 0; ///< In radians.
    float swing_ = 0;
};

} // namespace welkin::game
