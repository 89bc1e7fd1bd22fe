#pragma once

#include "preview/show.h"

namespace welkin::preview {

/// The strip along the bottom of the window, and the passing of time that it controls.
class TimePanel {
public:
    /// Moves the show's time of day on. Returns the seconds to advance it by: none while paused, or after a jump.
    double pass(double seconds, Moment& moment);
    /// Returns whether a restart was asked for.
    bool draw(Show& show);
    void toggle_pause() { paused_ = !paused_; }

private:
    bool paused_ = false;
    bool jumped_ = false;
    float time_speed_ = 0;
};

} // namespace welkin::preview
