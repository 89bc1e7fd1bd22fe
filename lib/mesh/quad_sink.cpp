#include "mesh/quad_sink.h"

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

void QuadSink::add(const Patch& patch, const std::array<Light, 4>& lights, const Owner& owner) {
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
    const auto add_side = [&](bool is_back) {
        const int step = is_back ? 3 : 1;
        const Quad wound{quad[first_corner], quad[(first_corner + step) % 4], quad[(first_corner + 2) % 4],
                         quad[(first_corner + 3 * step) % 4]};
        ++count_;
        if (coat.pass != Pass::translucent)
            return bucket(coat, patch.axis_aligned ? patch.facing ^ is_back : any_facing).push_back(wound);
        const auto& [a, b, c, d] = patch.positions;
        const glm::vec3 normal = glm::cross(c - a, d - b) * (is_back ? -1.0F : 1.0F);
        const glm::vec3 center = (a + b + c + d) / 4.0F;
        // What reaches out of its node goes with the cell that it lies in. A face on the boundary stays.
        const glm::ivec3 overhang(glm::clamp(center + 0.49F * glm::sign(center), -max_reach, max_reach));
        const glm::ivec3 cell = glm::clamp(owner.cell + overhang, 0, world::block_size - 1);
        const float outwardness = glm::dot(normal, center - glm::vec3(cell - owner.cell)) / glm::length(normal);
        if (std::isfinite(outwardness))
            translucent_.push_back({wound, {cell, coat.slot.array}, outwardness});
    };
    if (patch.front)
        add_side(false);
    if (patch.back)
        add_side(true);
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
    std::stable_sort(translucent_.begin(), translucent_.end(),
                     [](const Translucent& a, const Translucent& b) { return a.outwardness < b.outwardness; });
    for (const Translucent& entry : translucent_) {
        mesh.quads.push_back(entry.quad);
        mesh.translucent.push_back(entry.place);
    }
    return mesh;
}

} // namespace welkin::mesh
