#pragma once

#include "wire/reader.h"

#include <string>
#include <vector>

namespace welkin::hud {

struct MinimapMode {
    /// In texels across. A larger one is cut.
    static constexpr int max_size = 512;

    enum class Kind : std::uint8_t { off, surface, radar, texture } kind = Kind::off;
    int size = 1;
    std::string label; ///< Empty for the usual one.
    std::string texture;
    int nodes_per_texel = 1;

    /// What the player is told on switching to it.
    std::string title() const;
    bool operator==(const MinimapMode&) const = default;
};

/// The modes that the minimap key steps through.
class MinimapModes {
public:
    /// Those of a game that sets none, with the minimap off.
    MinimapModes();
    /// What `set_minimap_modes` sends. Throws wire::FormatError.
    explicit MinimapModes(wire::Reader in);

    const MinimapMode& current() const;
    void next() { index_ = index_ + 1 < modes_.size() ? index_ + 1 : 0; }
    /// Steps on to a mode that is no radar, or else goes off.
    void leave_radar();

private:
    std::vector<MinimapMode> modes_;
    std::size_t index_ = 0; ///< Past the end for off.
};

} // namespace welkin::hud
