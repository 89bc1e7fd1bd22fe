#pragma once

#include "sky/legacy.h"
#include "skyscape/change_queue.h"

namespace welkin::skyscape {

/// Colours the clouds of set_clouds, and the sky of someone inside one.
///
/// The legacy Lua describes the light on them as a flat layer, with the curves and tonemaps of the default sky.
/// It has a stack to itself, out of the reach of mods.
class CloudLight {
public:
    CloudLight(std::shared_ptr<const media::Library> library, platform::Workers& workers)
        : changes_(std::move(library), workers, 0) {}

    void change(std::vector<sky::Change> changes) { changes_.push(ChangeQueue::Source::legacy, std::move(changes)); }
    bool loading() const { return changes_.loading(); }
    void advance(double seconds, const sky::Conditions& conditions, const sky::LegacyClouds& clouds);

    glm::vec4 color() const { return color_; }
    /// Hides the layers that a roof would hide, and puts the cloud's colour over a regular sky's background.
    void enshroud(std::vector<sky::Appearance>& appearances) const;

private:
    ChangeQueue changes_;
    sky::Stack stack_;
    std::optional<sky::Appearance> light_;
    glm::vec4 color_{};
};

} // namespace welkin::skyscape
