#include "clouds/pattern.h"

#include <glm/common.hpp>

namespace welkin::clouds {
namespace {

constexpr int octaves = 3;
constexpr double longest_wave = 200; // In nodes.

/// SplitMix64's finalizer.
std::uint64_t scramble(std::uint64_t bits) {
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return bits ^ bits >> 31;
}

/// From 0 to just under 1, eased between random values at whole positions.
double value_noise(std::uint64_t key, glm::dvec2 position) {
    const Cell corner(glm::floor(position));
    const glm::dvec2 t = position - glm::dvec2(corner);
    const glm::dvec2 share = t * t * t * (t * (6.0 * t - 15.0) + 10.0);
    const auto along_x = [&](std::int64_t z) {
        const std::uint64_t row = scramble(key + z);
        const auto at = [row](std::int64_t x) { return static_cast<double>(scramble(row + x) >> 40) * 0x1p-24; };
        return glm::mix(at(corner.x), at(corner.x + 1), share.x);
    };
    return glm::mix(along_x(corner.y), along_x(corner.y + 1), share.y);
}

} // namespace

bool Pattern::covers(Cell cell) const {
    double sum = 0;
    double weights = 0;
    for (int octave = 0; octave < octaves; ++octave) {
        const double frequency = 1 << octave;
        const std::uint64_t key = scramble(std::uint64_t{seed} * octaves + octave + 1);
        sum += value_noise(key, glm::dvec2(cell) * (frequency * cell_size / longest_wave)) / frequency;
        weights += 1 / frequency;
    }
    return sum / weights < density;
}

} // namespace welkin::clouds
