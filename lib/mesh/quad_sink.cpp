#include "mesh/quad_sink.h"

#include "mesh/counting_sort.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace welkin::mesh {
namespace {

/// How far from its cell a vertex may lie, in nodes.
constexpr float max_reach = 256;

/// Rounds to the nearest, for values from -max_reach nodes up.
std::uint32_t to_steps(float nodes) {
    constexpr int bias = static_cast<int>(max_reach) * Vertex::steps_per_node;
    return static_cast<int>(nodes * Vertex::steps_per_node + (bias + 0.5F)) - bias;
}

std::array<std::uint32_t, 4> pack_uvs(const std::array<glm::vec2, 4>& uvs) {
    const glm::vec2 low = glm::min(glm::min(uvs[0], uvs[1]), glm::min(uvs[2], uvs[3]));
    const glm::vec2 high = glm::max(glm::max(uvs[0], uvs[1]), glm::max(uvs[2], uvs[3]));
    // Textures repeat, so whole turns are dropped. Edges are pulled in a little, or rounding would show the far edge.
    constexpr float inset = 2.0F / Vertex::steps_per_texture;
    const glm::vec2 base = glm::floor(low + inset);
    std::array<std::uint32_t, 4> packed{};
    for (int corner = 0; corner < 4; ++corner) {
        const glm::vec2 inside = glm::max(glm::min(uvs[corner], high - inset), low + inset) - base;
        const glm::uvec2 steps(glm::min(inside * float{Vertex::steps_per_texture} + 0.5F, 65535.0F));
        packed[corner] = steps.y << 16 | steps.x;
    }
    return packed;
}

/// Splitting between the two corners that are most alike makes the picture independent of which corner came first.
int best_first_corner(const std::array<Light, 4>& lights) {
    const auto score = [](Light a, Light b) {
        const int difference = std::abs(a.day - b.day) + std::abs(a.night - b.night);
        return 1024 * difference - (a.day + b.day + a.night + b.night);
    };
    return score(lights[1], lights[3]) < score(lights[0], lights[2]) ? 1 : 0;
}

} // namespace

void QuadSink::begin(glm::ivec3 block) {
    first_node_ = block * world::block_size;
    min_ = glm::vec3(std::numeric_limits<float>::max());
    max_ = -min_;
    count_ = 0;
    buckets_in_use_ = 0;
    translucent_quads_.clear();
    translucent_.clear();
}

Quad QuadSink::pack(const Patch& patch, const std::array<Light, 4>& lights, const Owner& owner) {
    const glm::uvec3 center((first_node_ + owner.cell) * Vertex::steps_per_node);
    const std::array<std::uint32_t, 4> uvs = pack_uvs(patch.uvs);
    Quad quad;
    for (int corner = 0; corner < 4; ++corner) {
        const glm::vec3 position = glm::clamp(patch.positions[corner], -max_reach, max_reach);
        min_ = glm::min(min_, position + glm::vec3(owner.cell));
        max_ = glm::max(max_, position + glm::vec3(owner.cell));

        std::uint32_t sky = lights[corner].day;
        std::uint32_t lamps = lights[corner].night;
        if (!lamps_are_separate_) {
            // The sky adds only what the day has over the night. Emitters get a little extra, as in Luanti.
            lamps = std::min(lamps + owner.emission * 5U / 2, 255U);
            sky -= std::min(sky, lamps);
        }
        quad[corner] = {(center.x + to_steps(position.x)) << 8, (center.y + to_steps(position.y)) << 8,
                        (center.z + to_steps(position.z)) << 8, uvs[corner],
                        lamps << 24 | sky << 16 | static_cast<std::uint32_t>(patch.waves[corner]) << 14};
    }
    return quad;
}

[[gnu::flatten]] void QuadSink::add(const Patch& patch, const std::array<Light, 4>& lights, const Owner& owner) {
    const Tile& tile = *patch.tile;
    if (is_full() || !(tile.base.visible || tile.overlay.visible))
        return;
    const Quad quad = pack(patch, lights, owner);
    const int first_corner = patch.fixed_split ? 0 : best_first_corner(lights);
    for (const Coat* coat : {&tile.base, &tile.overlay})
        if (coat->visible)
            add_coat(quad, *coat, patch, owner, first_corner);
}

void QuadSink::add_coat(Quad quad, const Coat& coat, const Patch& patch, const Owner& owner, int first_corner) {
    const glm::uvec3 tint(coat.color.value_or(owner.color));
    for (int corner = 0; corner < 4; ++corner) {
        const glm::uvec3 color = (tint * unsigned{owner.emission > 0 ? 255U : patch.shades[corner]} + 127U) / 255U;
        Vertex& vertex = quad[corner];
        vertex.x_red |= color.r;
        vertex.y_green |= color.g;
        vertex.z_blue |= color.b;
        vertex.surface |= patch.facing << 11 | coat.slot.layer;
    }

    // A back face is a second quad, so that culling stays on for everything and each side can be skipped alone.
    const bool translucent = coat.pass == Pass::translucent;
    const Translucent front = translucent ? place_of(patch, owner.cell, coat) : Translucent{};
    for (const bool is_back : {false, true}) {
        if (!(is_back ? patch.back : patch.front))
            continue;
        if (translucent)
            translucent_.push_back(
                {front.place, static_cast<std::uint8_t>(is_back ? ~front.outwardness : front.outwardness)});
        std::vector<Quad>& quads =
            translucent ? translucent_quads_ : bucket(coat, patch.axis_aligned ? patch.facing ^ is_back : any_facing);
        const int step = is_back ? 3 : 1;
        quads.push_back({quad[first_corner], quad[(first_corner + step) % 4], quad[first_corner + 2],
                         quad[(first_corner + 3 * step) % 4]});
        ++count_;
    }
}

QuadSink::Translucent QuadSink::place_of(const Patch& patch, glm::ivec3 owner, const Coat& coat) const {
    const auto& [a, b, c, d] = patch.positions;
    const glm::vec3 center = glm::clamp((a + b + c + d) / 4.0F, -max_reach, max_reach);
    const glm::vec3 normal =
        patch.axis_aligned ? glm::vec3(world::side_steps[patch.facing]) : glm::normalize(glm::cross(c - a, d - b));
    // What reaches out of its node goes with the cell that it lies in. A face on the boundary stays.
    const glm::ivec3 overhang(center + 0.49F * glm::sign(center));
    const glm::ivec3 cell = common_cell_.value_or(glm::clamp(owner + overhang, 0, world::block_size - 1));
    const float outwardness = 127.5F + 255 * glm::dot(normal, center - glm::vec3(cell - owner));
    return {{cell, coat.slot.array}, static_cast<std::uint8_t>(std::min(std::max(0.0F, outwardness), 255.0F))};
}

std::vector<Quad>& QuadSink::bucket(const Coat& coat, int facing) {
    for (Bucket& bucket : std::span(buckets_).first(buckets_in_use_))
        if (bucket.pass == coat.pass && bucket.texture_array == coat.slot.array)
            return bucket.by_facing[facing];
    buckets_.resize(std::max(buckets_.size(), ++buckets_in_use_));
    Bucket& fresh = buckets_[buckets_in_use_ - 1];
    fresh.pass = coat.pass;
    fresh.texture_array = coat.slot.array;
    for (std::vector<Quad>& quads : fresh.by_facing)
        quads.clear();
    return fresh.by_facing[facing];
}

BlockMesh QuadSink::finish() {
    if (count_ == 0)
        return {};
    BlockMesh mesh{.min = min_, .max = max_};
    mesh.quads.reserve(count_);
    for (const Bucket& bucket : std::span(buckets_).first(buckets_in_use_)) {
        Batch& batch = mesh.batches.emplace_back(Batch{bucket.pass, bucket.texture_array});
        for (int facing = 0; facing < facing_count; ++facing) {
            batch.starts[facing] = mesh.quads.size();
            mesh.quads.insert(mesh.quads.end(), bucket.by_facing[facing].begin(), bucket.by_facing[facing].end());
        }
        batch.starts.back() = mesh.quads.size();
    }

    const std::size_t first = mesh.quads.size();
    mesh.quads.resize(count_);
    mesh.translucent.resize(translucent_.size());
    counting_sort<256>(
        translucent_.size(), [this](std::size_t index) { return translucent_[index].outwardness; },
        [&](std::size_t index, std::size_t rank) {
            mesh.quads[first + rank] = translucent_quads_[index];
            mesh.translucent[rank] = translucent_[index].place;
        });
    return mesh;
}

} // namespace welkin::mesh
