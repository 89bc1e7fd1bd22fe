#include "sky/instance.h"

#include "sky/rotation.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>
#include <utility>

namespace welkin::sky {

Instance::Instance(std::shared_ptr<const Layer> layer, Assets assets, double age)
    : layer_(std::move(layer)), assets_(std::move(assets)), age_(age), memory_(layer_->curves.size()),
      tints_(layer_->textures.tints.size()) {
    if (layer_->animation)
        frames_played_ = age * layer_->animation->speed;
    for (std::size_t curve = 0; curve < layer_->curves.size(); ++curve)
        if (layer_->curves[curve].smoothing > 0)
            smoothed_.push_back({curve});
}

void Instance::succeed(const Instance& earlier) {
    frames_played_ = earlier.frames_played_;
    for (Smoothed& mine : smoothed_) {
        for (const Smoothed& theirs : earlier.smoothed_) {
            if (theirs.has_value &&
                earlier.layer_->curves[theirs.curve].lineage == layer_->curves[mine.curve].lineage) {
                memory_[mine.curve] = earlier.memory_[theirs.curve];
                mine.has_value = true;
            }
        }
    }
}

void Instance::advance(double seconds, const Conditions& conditions, Appearance& appearance) {
    if (!std::exchange(new_, false))
        age_ += seconds;
    if (const auto& animation = layer_->animation) {
        const double length = animation->max_frame - animation->min_frame;
        frames_played_ = length > 0 ? wrap(frames_played_ + seconds * animation->speed, length) : 0;
        appearance.animation_frame = animation->min_frame + static_cast<float>(frames_played_);
    }

    const double turns = revolutions(conditions);
    const double turn = turns - std::floor(turns);
    Readings readings = conditions.readings();
    readings[Input::orbit] = layer_->orbital_period == 0 ? readings[Input::time_of_day] : turn;
    readings[Input::age] = age_;

    // Smoothed curves move on even while no stop selects them, so that they are ready when one does.
    Sampler sample(layer_->curves, memory_, readings);
    for (Smoothed& smoothed : smoothed_) {
        const bool had_value = std::exchange(smoothed.has_value, true) && conditions.is_continuous();
        sample.ease(smoothed.curve, had_value ? seconds : std::numeric_limits<double>::infinity());
    }

    appearance.layer = layer_.get();
    appearance.orbit = static_cast<float>(readings[Input::orbit]);
    appearance.age = static_cast<float>(age_);
    appearance.assets = assets_.get();
    appearance.hidden = layer_->hide_indoors && readings[Input::sky_visible] == 0;
    place(sample, turn, appearance);
    paint(sample, appearance);
}

double Instance::revolutions(const Conditions& conditions) const {
    const double time = layer_->orbit_clock == OrbitClock::day   ? conditions.readings()[Input::days]
                        : layer_->orbit_clock == OrbitClock::sun ? conditions.sun_days()
                                                                 : conditions.seconds();
    return time * layer_->orbital_period + layer_->orbital_offset;
}

void Instance::place(const Sampler& sample, double turn, Appearance& appearance) const {
    const Layer& layer = *layer_;
    const auto radians = static_cast<float>(2 * std::numbers::pi * turn);
    appearance.rotation = layer.orbit_axis ? axis_rotation(*layer.orbit_axis, radians) * layer.angle : layer.angle;
    appearance.size = sample(layer.size);
    appearance.offset_y = sample(layer.offset_y).x;

    const double cells = static_cast<double>(layer.frames.x) * layer.frames.y;
    const auto cell = static_cast<std::uint32_t>(wrap(std::floor(sample(layer.frame).x), cells));
    appearance.cell = {cell % layer.frames.x, cell / layer.frames.x};
}

void Instance::paint(const Sampler& sample, Appearance& appearance) {
    const Layer& layer = *layer_;
    const float opacity = std::clamp(sample(layer.opacity).x, 0.0F, 1.0F);
    const glm::vec4 faded(1, 1, 1, opacity);
    appearance.color = sample(layer.color) * faded;
    appearance.fog = layer.fog ? sample(*layer.fog) * faded : glm::vec4(0);

    const glm::vec4 light = sample(layer.light) * faded;
    appearance.light = glm::vec3(light) * light.a;
    appearance.daylight = layer.daylight * opacity;

    std::ranges::transform(layer.textures.tints, tints_.begin(), sample);
    appearance.tints = tints_;
}

} // namespace welkin::sky
