#include "sky/stars.h"

#include <glm/geometric.hpp>

#include <algorithm>
#include <bit>

namespace welkin::sky {
namespace {

/// O'Neill's PCG32 (XSH RR), on its usual stream.
class Pcg32 {
public:
    explicit Pcg32(std::uint64_t seed) : state_((increment + seed) * multiplier + increment) {}

    /// Uniform in 0..bound - 1.
    int below(std::uint32_t bound) {
        const std::uint32_t biased = -bound % bound;
        std::uint32_t number = next();
        while (number < biased)
            number = next();
        return static_cast<int>(number % bound);
    }

private:
    static constexpr std::uint64_t multiplier = 6364136223846793005;
    static constexpr std::uint64_t increment = 0xda3e39cb94b95bdb << 1 | 1;

    std::uint32_t next() {
        const auto mixed = static_cast<std::uint32_t>((state_ >> 18 ^ state_) >> 27);
        const auto turn = static_cast<int>(state_ >> 59);
        state_ = state_ * multiplier + increment;
        return std::rotr(mixed, turn);
    }

    std::uint64_t state_;
};

} // namespace

std::vector<Star> scatter_stars(std::uint64_t seed, int count, int textures) {
    constexpr int reach = 10000;
    Pcg32 places(seed);
    Pcg32 picks(~seed);
    std::vector<Star> stars(count);
    for (Star& star : stars) {
        glm::vec3 point;
        for (const int axis : {2, 1, 0})
            point[axis] = static_cast<float>(places.below(2 * reach + 1) - reach);
        star.direction = point == glm::vec3(0) ? glm::vec3(0, 1, 0) : glm::normalize(point);
        star.texture = picks.below(std::max(textures, 1));
    }
    return stars;
}

} // namespace welkin::sky
