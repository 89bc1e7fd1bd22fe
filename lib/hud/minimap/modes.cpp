#include "hud/minimap/modes.h"

#include <fmt/core.h>

#include <algorithm>

namespace welkin::hud {

using enum MinimapMode::Kind;

std::string MinimapMode::title() const {
    if (!label.empty())
        return label;
    switch (kind) {
    case Kind::surface: return fmt::format("Minimap: surface, {} nodes across", size);
    case Kind::radar: return fmt::format("Minimap: radar, {} nodes across", size);
    case Kind::texture: return "Minimap: picture";
    default: return "Minimap off";
    }
}

MinimapModes::MinimapModes()
    : modes_{{off}, {surface, 256}, {surface, 128}, {surface, 64}, {radar, 512}, {radar, 256}, {radar, 128}} {}

MinimapModes::MinimapModes(wire::Reader in) {
    const int count = in.u16();
    index_ = in.u16();
    for (int read = 0; read < count; ++read) {
        const int kind = in.u16();
        MinimapMode mode{kind <= static_cast<int>(texture) ? static_cast<MinimapMode::Kind>(kind) : off};
        mode.label = in.string16();
        mode.size = std::clamp<int>(in.u16(), 1, MinimapMode::max_size);
        mode.texture = in.string16();
        const int scale = in.u16();
        mode.nodes_per_texel = mode.kind == texture ? std::max(scale, 1) : 1;
        if (mode.kind != texture || !mode.texture.empty())
            modes_.push_back(std::move(mode));
    }
}

const MinimapMode& MinimapModes::current() const {
    static const MinimapMode none;
    return index_ < modes_.size() ? modes_[index_] : none;
}

void MinimapModes::leave_radar() {
    for (std::size_t steps = 0; current().kind == radar; ++steps) {
        next();
        if (steps == modes_.size())
            index_ = modes_.size();
    }
}

} // namespace welkin::hud
