#pragma once

#include "sky/appearance.h"
#include "sky/conditions.h"

namespace welkin::sky {

/// A layer on screen, with all that it remembers between frames.
class Instance {
public:
    Instance(std::shared_ptr<const Layer> layer, Assets assets, double age);

    /// Carries on the animation and the smoothing of the layer that this one replaces.
    void succeed(const Instance& earlier);
    /// Sets all of `appearance` but its handle and weight. The first call takes no time, so that a layer's
    /// first frame is always seen.
    void advance(double seconds, const Conditions& conditions, Appearance& appearance);

    const Layer& layer() const { return *layer_; }
    bool has_expired() const { return layer_->lifetime && age_ >= *layer_->lifetime; }

private:
    struct Smoothed {
        std::size_t curve;
        bool has_value = false;
    };

    double revolutions(const Conditions& conditions) const;
    void place(const Sampler& sample, double turn, Appearance& appearance) const;
    void paint(const Sampler& sample, Appearance& appearance);

    std::shared_ptr<const Layer> layer_;
    Assets assets_;
    double age_;
    double frames_played_ = 0;
    bool new_ = true;
    std::vector<Smoothed> smoothed_;
    std::vector<glm::vec4> memory_;
    std::vector<glm::vec4> tints_;
};

} // namespace welkin::sky
