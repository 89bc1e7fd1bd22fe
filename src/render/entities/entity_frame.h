#pragma once

#include "entities/figure.h"

namespace welkin::render {

struct EntityFrame {
    /// From near to far.
    std::vector<entities::Figure> figures;
    /// What the player holds, over all else, as seen by an eye that faces +Z.
    std::optional<entities::Figure> hand;
    bool warm_light = false;
};

} // namespace welkin::render
