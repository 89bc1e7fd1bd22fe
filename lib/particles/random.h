#pragma once

#include <cstdint>

namespace welkin::particles {

/// SplitMix64. Unlike the standard distributions, it gives the same numbers with every library.
class Random {
public:
    /// From 0 up to, but never, 1.
    float share() {
        std::uint64_t bits = state_ += 0x9e3779b97f4a7c15;
        bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
        return static_cast<float>(bits >> 40) / (1 << 24);
    }
    int below(int count) { return static_cast<int>(double{share()} * count); }

private:
    std::uint64_t state_ = 0;
};

} // namespace welkin::particles
