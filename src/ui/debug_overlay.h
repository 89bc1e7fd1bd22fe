#pragma once

#include "render/counters.h"
#include "ui/kit.h"

#include <deque>

namespace welkin::game {
class Play;
}

namespace welkin::ui {

/// Where the player is and what they point at. Empty if the server doesn't let them know.
std::string describe_whereabouts(const game::Play& play);

/// Frame counters at the top left, and a graph of frame times.
class DebugOverlay {
public:
    DebugOverlay(const game::Play& play, Kit& kit) : play_(play), kit_(kit) {}

    /// From nothing to text, to text and the graph, and back.
    void cycle();
    /// Returns how far down the window its text reaches.
    float paint(paint::List& list, const render::Counters& counters, double seconds);

private:
    enum class Mode { hidden, text, graph };

    std::string summary(const render::Counters& counters) const;
    void paint_graph(paint::List& list) const;

    const game::Play& play_;
    Kit& kit_;
    Mode mode_ = Mode::hidden;
    bool was_set_to_show_ = false;
    std::deque<float> frame_seconds_;
    // Since the summary was made.
    double seconds_ = 0;
    double longest_ = 0;
    int frames_ = 0;
    std::string summary_;
};

} // namespace welkin::ui
