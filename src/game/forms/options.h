#pragma once

namespace welkin::game {

struct FormOptions {
    int tooltip_delay = 400; ///< In milliseconds.
    bool tooltip_has_item_name = false;
    bool smooth_scrolling = true;
};

} // namespace welkin::game
