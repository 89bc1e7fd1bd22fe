#pragma once

#include "hud/minimap/modes.h"

#include <memory>

namespace welkin::hud {
class Cartographer;
struct Chart;
} // namespace welkin::hud

namespace welkin::game {

struct Venue;

/// The minimap's mode, and its chart. Nothing is charted until it is shown.
class Minimap {
public:
    explicit Minimap(const Venue& venue);
    ~Minimap();

    void set_modes(hud::MinimapModes modes);
    void next_mode();
    /// Call for each block that has come or changed.
    void touch(glm::ivec3 block);
    void advance(double seconds);

    const hud::MinimapMode& mode() const { return modes_.current(); }
    /// Null while it is off.
    const hud::Chart* chart(glm::dvec3 player);

private:
    void obey_radar_flag();

    const Venue& venue_;
    hud::MinimapModes modes_;
    std::unique_ptr<hud::Cartographer> cartographer_;
    bool is_tall_ = false;
    double seconds_ = 0;
};

} // namespace welkin::game
