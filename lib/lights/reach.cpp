#include "lights/reach.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace welkin::lights {
namespace {

/// How much a wall beside a ray takes from it, against open space. At 1, every hillside would shade itself.
constexpr float grazing = 0.3F;

/// By which of the eight cells around a corner are clear: what turns the sum of their light into the corner's share.
constexpr auto corner_weights = [] {
    // Nooks are darker, about as much as in baked light.
    constexpr std::array<float, 9> openness{0, 0.72F, 0.85F, 0.93F, 1, 1, 1, 1, 1};
    std::array<float, 256> weights{};
    for (unsigned clear = 1; clear < 256; ++clear) {
        unsigned joined = 1U << std::countr_zero(clear);
        for (int round = 0; round < 7; ++round)
            joined |= clear & ((joined & 0x55) << 1 | (joined & 0xaa) >> 1 | (joined & 0x33) << 2 |
                               (joined & 0xcc) >> 2 | (joined & 0x0f) << 4 | (joined & 0xf0) >> 4);
        // A corner that two rooms share stays dark, or light would leak from one into the other.
        const int count = std::popcount(clear);
        weights[clear] = joined == clear ? 255 * openness[count] / static_cast<float>(count) : 0;
    }
    return weights;
}();

/// 0, 1, -1, 2, -2 and so on.
int outwards(int turn) {
    return turn % 2 == 1 ? (turn + 1) / 2 : -turn / 2;
}

} // namespace

float Reach::at(glm::dvec3 point) const {
    const glm::ivec3 low = world::node_around(point);
    if (!corners.contains(low) || !corners.contains(low + 1))
        return 0;
    const glm::vec3 fraction(point + 0.5 - glm::dvec3(low));
    float sum = 0;
    world::for_each_position({}, glm::ivec3(1), [&](glm::ivec3 step) {
        const glm::vec3 weights = glm::mix(1.0F - fraction, fraction, glm::bvec3(step));
        sum += weights.x * weights.y * weights.z * static_cast<float>(shares[index_of(low + step)]);
    });
    return sum / 255;
}

bool Reach::approach(const Reach& target, float fraction) {
    if (corners != target.corners) {
        Reach moved = target;
        const world::Area both{glm::max(corners.first, target.corners.first),
                               glm::min(corners.last, target.corners.last)};
        if (!both.empty())
            world::for_each_position(both.first, {both.first.x, both.last.y, both.last.z}, [&](glm::ivec3 row) {
                std::copy_n(&shares[index_of(row)], both.size().x, &moved.shares[moved.index_of(row)]);
            });
        *this = std::move(moved);
    }
    // Steps of one size, in bytes, can be taken for eight corners at once.
    using Bytes = std::uint8_t __attribute__((vector_size(8), aligned(1), may_alias));
    const Bytes step = Bytes{} + static_cast<std::uint8_t>(std::min(std::ceil(255 * fraction), 255.0F));
    const auto least = [](Bytes a, Bytes b) { return a < b ? a : b; };
    // A cube has an even number of corners a side, so they come in eights.
    for (std::size_t index = 0; index < shares.size(); index += sizeof(Bytes)) {
        Bytes& share = *reinterpret_cast<Bytes*>(&shares[index]);
        const Bytes wanted = *reinterpret_cast<const Bytes*>(&target.shares[index]);
        const Bytes lower = least(share, wanted);
        share += least(wanted - lower, step) - least(share - lower, step);
    }
    return shares != target.shares;
}

void ReachFinder::load(const world::Map& map, glm::ivec3 center, int half) {
    cells_ = world::Area{center, center}.grown(half);
    side_ = 2 * half + 1;
    clear_.assign(static_cast<std::size_t>(side_) * side_ * side_, 0);
    lit_.assign(clear_.size(), 0);
    const world::Area blocks = cells_.blocks();
    world::for_each_position(blocks.first, blocks.last, [&](glm::ivec3 position) {
        const world::Block* block = map.block(position);
        if (!block)
            return;
        const glm::ivec3 first = glm::max(position * world::block_size, cells_.first);
        const glm::ivec3 last = glm::min(position * world::block_size + (world::block_size - 1), cells_.last);
        std::array<world::Node, world::block_size> nodes;
        const std::span row = std::span(nodes).first(last.x - first.x + 1);
        world::for_each_position(first, {first.x, last.y, last.z}, [&](glm::ivec3 start) {
            block->copy_row(world::place_in_block(start), row);
            const glm::ivec3 place = start - cells_.first;
            std::transform(row.begin(), row.end(), &clear_[(place.z * side_ + place.y) * side_ + place.x],
                           [this](world::Node node) { return optics_[node.content].clear(); });
        });
    });
    // Whatever holds the source, light gets out of it.
    clear_[clear_.size() / 2] = 1;
    lit_[lit_.size() / 2] = 1;
}

/// A cell takes the mean light of its three neighbours towards the source, weighted by the ray's direction.
void ReachFinder::sweep_row(int row, glm::ivec2 steps_back, glm::vec2 weights, float offset_x, int length) {
    const std::uint8_t* clear = &clear_[row];
    float* lit = &lit_[row];
    const auto visit = [&](int x, int back, float weight) {
        if (!clear[x])
            return;
        constexpr std::array<float, 2> counts{grazing, 1};
        const glm::ivec3 from = x + glm::ivec3(back, steps_back);
        const float scale = 1 / (weight * counts[clear[from.x]] + weights.x * counts[clear[from.y]] +
                                 weights.y * counts[clear[from.z]]);
        lit[x] = weight * scale * lit[from.x] + (weights.x * lit[from.y] + weights.y * lit[from.z]) * scale;
    };
    if (steps_back != glm::ivec2(0))
        visit(0, 0, 0);
    for (int x = 1; x <= length; ++x) {
        visit(x, -1, static_cast<float>(x) - offset_x);
        visit(-x, 1, static_cast<float>(x) + offset_x);
    }
}

Reach ReachFinder::shine(const world::Map& map, glm::dvec3 from, float radius) {
    const glm::ivec3 center = world::node_around(from);
    const glm::vec3 offset(from - glm::dvec3(center));
    const int half = static_cast<int>(std::ceil(radius + 1));
    load(map, center, half);
    for (int z_turn = 0; z_turn < side_; ++z_turn)
        for (int y_turn = 0; y_turn < side_; ++y_turn) {
            const glm::ivec2 place(outwards(y_turn), outwards(z_turn));
            const int spare = (half + 1) * (half + 1) - place.x * place.x - place.y * place.y;
            if (spare < 0)
                continue;
            const glm::ivec2 strides(side_, side_ * side_);
            const glm::ivec2 sign = glm::sign(place);
            sweep_row(static_cast<int>(lit_.size() / 2) + place.x * strides.x + place.y * strides.y, -sign * strides,
                      (glm::vec2(place) - glm::vec2(offset.y, offset.z)) * glm::vec2(sign), offset.x,
                      std::min(half, static_cast<int>(std::sqrt(spare))));
        }
    return at_corners();
}

Reach ReachFinder::flood(const world::Map& map, glm::ivec3 from, int level) {
    load(map, from, level);
    std::vector<int> front{static_cast<int>(lit_.size() / 2)};
    for (int left = level - 1; left > 0; --left) {
        std::vector<int> next;
        for (const int cell : front)
            for (const int step : {1, -1, side_, -side_, side_ * side_, -side_ * side_})
                if (clear_[cell + step] && lit_[cell + step] == 0) {
                    lit_[cell + step] = static_cast<float>(left) / static_cast<float>(level);
                    next.push_back(cell + step);
                }
        front = std::move(next);
    }
    return at_corners();
}

Reach ReachFinder::at_corners() const {
    const int side = side_ - 1;
    Reach reach{{cells_.first + 1, cells_.last},
                std::vector<std::uint8_t>(static_cast<std::size_t>(side) * side * side)};
    std::uint8_t* share = reach.shares.data();
    const int up = side_;
    const int north = side_ * side_;
    world::for_each_position({}, {0, side - 1, side - 1}, [&](glm::ivec3 row) {
        const std::uint8_t* clear = &clear_[row.z * north + row.y * up];
        const float* lit = &lit_[row.z * north + row.y * up];
        // Each corner has four cells in common with the next.
        unsigned mask = 0;
        float before = 0;
        for (int x = 0; x <= side; ++x) {
            const float sum = lit[x] + lit[x + up] + lit[x + north] + lit[x + up + north];
            mask = mask >> 4 | (clear[x] + 2 * clear[x + up] + 4 * clear[x + north] + 8 * clear[x + up + north]) << 4;
            if (x > 0)
                *share++ = static_cast<std::uint8_t>((before + sum) * corner_weights[mask] + 0.49F);
            before = sum;
        }
    });
    return reach;
}

} // namespace welkin::lights
