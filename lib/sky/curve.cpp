#include "sky/curve.h"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>

namespace welkin::sky {
namespace {

float weight_of(Interpolation interpolation, float k) {
    switch (interpolation) {
    case Interpolation::constant: return 0;
    case Interpolation::smooth: return k * k * k * (k * (6 * k - 15) + 10);
    default: return k;
    }
}

glm::vec4 round_down(glm::vec4 value, float step) {
    // A whole number of steps must stay one, though neither it nor the step is exact in a float.
    constexpr double slack = 2e-7;
    const glm::dvec4 steps = glm::dvec4(value) / double{step};
    return glm::floor(steps + glm::abs(steps) * slack) * double{step};
}

} // namespace

double wrap(double x, double period) {
    if (x >= 0 && x < period)
        return x;
    const double rest = std::fmod(x, period);
    return rest < 0 ? rest + period : rest;
}

void Sampler::ease(std::size_t curve, double seconds) {
    const auto share = static_cast<float>(-std::expm1(-seconds / curves_[curve].smoothing));
    const glm::vec4 goal = target(curves_[curve]);
    const glm::vec4 eased = memory_[curve] + (goal - memory_[curve]) * share;
    // Once a frame's move is lost in rounding, the rest of the way would never be gone.
    memory_[curve] = share == 1 || (share > 0 && eased == memory_[curve]) ? goal : eased;
}

glm::vec4 Sampler::result(std::size_t curve) const {
    const Curve& found = curves_[curve];
    const glm::vec4 value = found.smoothing > 0 ? memory_[curve] : target(found);
    return found.step > 0 ? round_down(value, found.step) : value;
}

glm::vec4 Sampler::target(const Curve& curve) const {
    double x = curve.input == Input::nested ? (*this)(curve.by).x : readings_[curve.input];
    if (!curve.texels.empty()) {
        const auto last = static_cast<double>(curve.texels.size() - 1);
        return curve.texels[static_cast<std::size_t>(std::clamp(x, 0.0, 1.0) * last)];
    }

    const Stop& first = curve.stops.front();
    if (curve.period > 0)
        x = first.position + wrap(x - first.position, curve.period);
    else if (x <= first.position)
        return (*this)(first.value);

    const auto next = std::ranges::upper_bound(curve.stops.begin() + 1, curve.stops.end(), x, {}, &Stop::position);
    const Stop& before = next[-1];
    const bool wraps = next == curve.stops.end();
    const double span = (wraps ? first.position + curve.period : next->position) - before.position;
    const float weight =
        span > 0 ? weight_of(curve.interpolation, static_cast<float>((x - before.position) / span)) : 0;

    const glm::vec4 from = (*this)(before.value);
    return weight == 0 ? from : from + ((*this)(wraps ? first.value : next->value) - from) * weight;
}

} // namespace welkin::sky
