#include "lights/field.h"

#include <glm/geometric.hpp>

#include <algorithm>
#include <bit>
#include <cmath>

namespace welkin::lights {
namespace {

/// The most corners that a block has along one side.
constexpr int block_corners = world::block_size + 1;

world::Area overlap(const world::Area& a, const world::Area& b) {
    return {glm::max(a.first, b.first), glm::min(a.last, b.last)};
}

/// `offset` is from the beam's start.
float distance_to_beam(glm::vec3 offset, glm::vec3 beam) {
    const float along = glm::dot(offset, beam) / std::max(glm::dot(beam, beam), 1e-12F);
    return glm::length(offset - beam * std::clamp(along, 0.0F, 1.0F));
}

/// As glm::max, in one instruction.
Texel brightest(Texel first, Texel second) {
    using Bytes = std::uint8_t __attribute__((vector_size(4)));
    const auto a = std::bit_cast<Bytes>(first);
    const auto b = std::bit_cast<Bytes>(second);
    return std::bit_cast<Texel>(a > b ? a : b);
}

/// Adds one light to a lightmap, whose samples span `mapped` and are 2 to the power of `shift` a node.
class Brush {
public:
    Brush(const Light& light, const world::Area& mapped, int shift, Lightmap& lightmap)
        : light_(light), corners_(overlap(light.reach->corners, mapped)), shift_(shift), spacing_(shift ? 0.5F : 1.0F),
          offset_(glm::dvec3(corners_.first) - 0.5 - light.start),
          first_sample_((corners_.first - mapped.first) << shift), lightmap_(lightmap) {}

    /// False if it left no mark.
    bool paint() {
        if (corners_.empty())
            return false;
        const glm::ivec3 last = (corners_.size() - 1) << shift_;
        const bool is_beam = light_.beam != glm::vec3(0);
        const float farthest = std::min(light_.radius + glm::length(light_.beam), 1e3F);
        bool marked = false;
        world::for_each_position({}, {0, last.y, last.z}, [&](glm::ivec3 row) {
            const glm::vec3 offset = offset_ + glm::vec3(row) * spacing_;
            const float aside = offset.y * offset.y + offset.z * offset.z;
            if (aside >= farthest * farthest)
                return;
            const float chord = std::sqrt(farthest * farthest - aside);
            const glm::ivec2 span(std::max(static_cast<int>((-chord - offset.x) / spacing_), 0),
                                  std::min(static_cast<int>((chord - offset.x) / spacing_), last.x));
            if (span.x > span.y || !load_shares(row))
                return;
            marked = true;
            if (is_beam)
                stroke(row, span, [&](float x) { return distance_to_beam({x, offset.y, offset.z}, light_.beam); });
            else
                stroke(row, span, [aside](float x) { return std::sqrt(x * x + aside); });
        });
        return marked;
    }

private:
    /// Sums the four rows of corners around a row of samples, which may all be one. False if they are dark.
    bool load_shares(glm::ivec3 row) {
        const Reach& reach = *light_.reach;
        const std::uint8_t* low = &reach.shares[reach.index_of(corners_.first + (row >> shift_))];
        const int side = reach.corners.size().x;
        const int up = (row.y & shift_) * side;
        const int north = (row.z & shift_) * side * side;
        int any = 0;
        for (int x = 0, count = corners_.size().x; x < count; ++x)
            any |= shares_[x] = low[x] + low[x + up] + low[x + north] + low[x + up + north];
        return any != 0;
    }

    template <typename Distance>
    void stroke(glm::ivec3 row, glm::ivec2 span, Distance distance_at) {
        const glm::ivec3 place = first_sample_ + row;
        Texel* texels = &lightmap_.texels[(place.z * lightmap_.size.y + place.y) * lightmap_.size.x + place.x];
        const Light::Ramp& ramp = *light_.ramp;
        const float peak = light_.level * Light::steps_per_level / (8 * 255);
        const float slope = peak / light_.radius;
        const int shift = shift_;
        const float spacing = spacing_;
        float x = offset_.x + static_cast<float>(span.x) * spacing;
        for (int sample = span.x; sample <= span.y; ++sample, x += spacing) {
            const auto share = static_cast<float>(shares_[sample >> shift] + shares_[(sample + shift) >> shift]);
            // NOLINTNEXTLINE(bugprone-incorrect-roundings): what is negative is dark anyway, and lround is slow.
            const int step = static_cast<int>((peak - slope * distance_at(x)) * share + 0.5F);
            texels[sample] = brightest(texels[sample], ramp[std::max(step, 0)]);
        }
    }

    const Light& light_;
    world::Area corners_;
    int shift_;
    float spacing_;
    glm::vec3 offset_; ///< From the light to the first of the corners.
    glm::ivec3 first_sample_;
    Lightmap& lightmap_;
    std::array<int, block_corners> shares_{};
};

} // namespace

bool is_within(glm::ivec3 block, glm::vec3 min, glm::vec3 max, glm::dvec3 eye, float range) {
    const glm::vec3 place(eye - glm::dvec3(block * world::block_size));
    return glm::distance(glm::clamp(place, min, max), place) < range;
}

void Field::add(const Light& light) {
    const world::Area blocks = light.reach->corners.blocks();
    world::for_each_position(blocks.first, blocks.last, [&](glm::ivec3 block) { bins_[block].push_back(&light); });
}

Texel Field::at(glm::dvec3 point) const {
    Texel texel{};
    const auto bin = bins_.find(world::block_around(world::node_around(point)));
    if (bin == bins_.end())
        return texel;
    for (const Light* light : bin->second) {
        const float level = light->level * (1 - distance_to_beam(point - light->start, light->beam) / light->radius);
        if (level > 0)
            texel =
                brightest(texel, (*light->ramp)[std::lround(level * light->reach->at(point) * Light::steps_per_level)]);
    }
    return texel;
}

bool Field::paint(glm::ivec3 block, glm::vec3 min, glm::vec3 max, bool fine, Lightmap& lightmap) const {
    const auto bin = bins_.find(block);
    if (bin == bins_.end())
        return false;
    const auto corner = [block](glm::vec3 place) {
        return block * world::block_size + glm::clamp(glm::ivec3(place), 0, world::block_size);
    };
    // A sliver past a corner isn't worth a layer of samples.
    constexpr float sliver = 0.02F;
    const glm::ivec3 first = corner(glm::floor(min + (0.5F + sliver)));
    const world::Area wanted{first, glm::max(first, corner(glm::ceil(max + (0.5F - sliver))))};
    world::Area mapped;
    for (const Light* light : bin->second)
        if (const world::Area part = overlap(light->reach->corners, wanted); !part.empty()) {
            mapped.include(part.first);
            mapped.include(part.last);
        }
    if (mapped.empty())
        return false;

    const int shift = fine ? 1 : 0;
    lightmap.origin = glm::dvec3(mapped.first) - 0.5;
    lightmap.samples_per_node = 1 << shift;
    lightmap.size = ((mapped.size() - 1) << shift) + 1;
    lightmap.texels.assign(static_cast<std::size_t>(lightmap.size.x) * lightmap.size.y * lightmap.size.z, {});
    bool marked = false;
    for (const Light* light : bin->second)
        marked |= Brush(*light, mapped, shift, lightmap).paint();
    return marked;
}

} // namespace welkin::lights
