#include "lights/tracker.h"

#include <glm/geometric.hpp>
#include <glm/vec4.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace welkin::lights {
namespace {

/// In nodes.
constexpr float longest_piece = 2;
/// A light that has gone further in one frame has jumped, and its old shadows mean nothing.
constexpr double longest_glide = 3;
/// For a change from dark to fully lit.
constexpr float glide_seconds = 0.25F;

} // namespace

float Tracker::Piece::extent() const {
    // Rounded up, so that it stays the same while a beam turns or grows.
    return source->placed ? source->glow.level : source->glow.radius + std::ceil(glm::length(beam) / 2);
}

void Tracker::split(std::span<const Source> sources, glm::dvec3 eye) {
    pieces_.clear();
    for (const Source& source : sources) {
        if (source.glow.level <= 0)
            continue;
        const int count = std::max(static_cast<int>(std::ceil(glm::length(source.glow.beam) / longest_piece)), 1);
        const glm::vec3 beam = source.glow.beam / static_cast<float>(count);
        for (int number = 0; number < count; ++number) {
            const glm::dvec3 start = source.position + glm::dvec3(beam) * static_cast<double>(number);
            pieces_.push_back({&source, number, start, beam, static_cast<float>(glm::distance(start, eye))});
        }
    }
}

Light::Ramp Tracker::ramp_of(const Source& source) const {
    const glm::vec4 color(source.glow.color, source.placed ? 1 : 0);
    Light::Ramp ramp;
    for (std::size_t step = 0; step < ramp.size(); ++step) {
        const std::size_t level = step / Light::steps_per_level;
        const float fraction = static_cast<float>(step % Light::steps_per_level) / Light::steps_per_level;
        ramp[step] = color * glm::mix<float>(brightness_[level], brightness_[level + 1], fraction) + 0.5F;
    }
    return ramp;
}

void Tracker::forget_shadows(const world::PositionSet& changed_blocks) {
    for (auto& [key, tracked] : tracked_) {
        const world::Area blocks = tracked.cast.corners.grown(1).blocks();
        bool changed = false;
        world::for_each_position(blocks.first, blocks.last,
                                 [&](glm::ivec3 block) { changed |= changed_blocks.contains(block); });
        if (changed)
            tracked.cast_extent = 0;
    }
}

void Tracker::update_shadows(Tracked& tracked, const Piece& piece, float seconds, const world::Map& map) {
    const glm::dvec3 from = piece.middle();
    const double moved = glm::distance(from, tracked.cast_from);
    const bool abrupt = tracked.cast_extent != piece.extent() || moved > longest_glide;
    if (abrupt || moved > budget_.shadow_step || world::node_around(from) != world::node_around(tracked.cast_from)) {
        tracked.cast_from = from;
        tracked.cast_extent = piece.extent();
        tracked.cast = piece.source->placed
                           ? finder_.flood(map, world::node_around(from), static_cast<int>(std::ceil(piece.extent())))
                           : finder_.shine(map, from, piece.extent());
        tracked.gliding = !abrupt;
        if (abrupt)
            tracked.shown = std::exchange(tracked.cast, {tracked.cast.corners});
    }
    if (tracked.gliding)
        tracked.gliding = tracked.shown.approach(tracked.cast, seconds / glide_seconds);
}

void Tracker::follow(const Piece& piece, float strength, float seconds, const world::Map& map) {
    const Source& source = *piece.source;
    const auto [entry, is_new] = tracked_.try_emplace({source.key, piece.number});
    Tracked& tracked = entry->second;
    tracked.frame = frame_;
    const float most = is_new ? 1 : seconds / glide_seconds;
    tracked.strength += std::clamp(strength - tracked.strength, -most, most);
    if (std::exchange(tracked.color, source.glow.color) != source.glow.color)
        tracked.ramp = ramp_of(source);
    update_shadows(tracked, piece, seconds, map);
    tracked.light = {.start = piece.start,
                     .beam = piece.beam,
                     .level = std::min(source.glow.level, Glow::max_level) * tracked.strength,
                     .radius = source.placed ? INFINITY : source.glow.radius,
                     .reach = &tracked.shown,
                     .ramp = &tracked.ramp};
    field_.add(tracked.light);
}

const Field& Tracker::advance(double seconds, const world::Map& map, const world::PositionSet& changed_blocks,
                              std::span<const Source> sources, glm::dvec3 eye, const InView& in_view) {
    ++frame_;
    field_.clear();
    split(sources, eye);
    if (!changed_blocks.empty())
        forget_shadows(changed_blocks);

    // Past the budget, its last quarter fades with distance, to nothing at the first light left out.
    float fade_start = INFINITY;
    float fade_end = INFINITY;
    if (pieces_.size() > budget_.lights) {
        const auto left_out = pieces_.begin() + static_cast<std::ptrdiff_t>(budget_.lights);
        std::ranges::partial_sort(pieces_, left_out + 1, {}, &Piece::distance);
        fade_start = pieces_[budget_.lights * 3 / 4].distance;
        fade_end = left_out->distance;
        pieces_.erase(left_out, pieces_.end());
    }
    // Lights out of view count towards the budget, so that turning the head changes none.
    for (const Piece& piece : pieces_)
        if (const glm::vec3 middle(piece.middle() - eye); in_view(middle - piece.extent(), middle + piece.extent()))
            follow(piece, piece.distance <= fade_start ? 1 : (fade_end - piece.distance) / (fade_end - fade_start),
                   static_cast<float>(seconds), map);

    std::erase_if(tracked_, [this](const auto& entry) { return entry.second.frame != frame_; });
    return field_;
}

} // namespace welkin::lights
