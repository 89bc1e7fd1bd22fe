#include "skyscape/frame_plan.h"

#include "skyscape/layer_draw.h"

#include <glm/geometric.hpp>

#include <algorithm>

namespace welkin::skyscape {
namespace {

using render::SkyDraw;
using render::SkyFrame;
using render::SkyPart;
using render::SkyShape;
using sky::Blending;
using sky::Wash;

/// Less than this much of the backdrop can't change an 8-bit pixel.
constexpr float negligible = 1.0F / 1024;

/// Whether it hides everything behind it, in every direction.
bool covers(const SkyFrame& frame, const SkyDraw& draw) {
    if (!draw.shape)
        return draw.wash.keep == glm::vec3(0) && draw.wash.is_linear();
    const auto is_opaque = [&](const SkyPart& part) { return frame.is_opaque(draw, part); };
    return draw.shape->surrounds() && !draw.clip_below && std::ranges::all_of(draw.shape->parts, is_opaque);
}

/// Whether less opacity gives the same picture as mixing with the backdrop: no pixel is clamped or drawn twice.
bool fades_by_opacity(const SkyDraw& draw) {
    const SkyShape& shape = *draw.shape;
    return draw.blending != Blending::additive && draw.blending != Blending::subtract &&
           (shape.surrounds() || (shape.kind == SkyShape::Kind::sprite && shape.parts.size() == 1));
}

void dim(SkyDraw& draw, float share) {
    draw.color.a *= share;
    draw.wash = {draw.wash.add * share, 1 - share + draw.wash.keep * share};
}

/// Plans one layer, whose versions are the frame's last draws.
class LayerPlan {
public:
    LayerPlan(SkyFrame& frame, std::size_t first)
        : frame_(frame), first_(first), versions_(std::span(frame.draws).subspan(first)) {
        for (const SkyDraw& version : versions_)
            backdrop_share_ -= version.weight;
        if (backdrop_share_ < negligible) {
            backdrop_share_ = 0;
            if (versions_.size() == 1)
                versions_.front().weight = 1;
        }
    }

    void run() {
        const bool all_flat =
            std::ranges::none_of(versions_, [](const SkyDraw& draw) { return draw.shape != nullptr; });
        const auto see_through =
            std::ranges::count_if(versions_, [&](const SkyDraw& draw) { return !covers(frame_, draw); });
        const bool is_whole = versions_.size() == 1 && backdrop_share_ == 0;
        if (see_through == 0 && backdrop_share_ == 0)
            drop_earlier_draws();

        if (all_flat && first_ == 0)
            fold_into_backdrop();
        else if (all_flat && (is_whole || std::ranges::all_of(versions_, &Wash::is_linear, &SkyDraw::wash)))
            fold_into_one_wash();
        else if (is_whole)
            return;
        else if (versions_.size() == 1 && versions_.front().shape && fades_by_opacity(versions_.front()))
            dim(versions_.front(), versions_.front().weight);
        else if (see_through + (backdrop_share_ > 0) <= 1)
            draw_covers_in_turn();
        else
            versions_.front().crossfade_count = static_cast<int>(versions_.size());
    }

private:
    void drop_earlier_draws() {
        frame_.draws.erase(frame_.draws.begin(), frame_.draws.begin() + static_cast<std::ptrdiff_t>(first_));
        first_ = 0;
        versions_ = frame_.draws;
    }

    void fold_into_backdrop() {
        glm::vec3 mixed = frame_.backdrop * backdrop_share_;
        for (const SkyDraw& version : versions_)
            mixed += version.wash.over(frame_.backdrop) * version.weight;
        frame_.backdrop = mixed;
        frame_.draws.clear();
    }

    void fold_into_one_wash() {
        Wash mixed{glm::vec3(0), glm::vec3(backdrop_share_)};
        for (const SkyDraw& version : versions_) {
            mixed.add += version.wash.add * version.weight;
            mixed.keep += version.wash.keep * version.weight;
        }
        frame_.draws.resize(first_);
        SkyDraw& before = frame_.draws.back();
        const bool subtracts = std::min({mixed.add.r, mixed.add.g, mixed.add.b}) < 0;
        if (!before.shape && before.weight == 1 && before.wash.is_linear() && !subtracts)
            before.wash = before.wash.then(mixed);
        else
            frame_.draws.push_back({.wash = mixed});
    }

    /// A cover doesn't depend on what is behind it, so it can be blended straight into the mean of the other versions.
    void draw_covers_in_turn() {
        const auto see_through =
            std::ranges::find_if(versions_, [&](const SkyDraw& draw) { return !covers(frame_, draw); });
        if (see_through != versions_.end())
            std::swap(versions_.front(), *see_through);
        float total = backdrop_share_;
        for (SkyDraw& version : versions_) {
            total += version.weight;
            dim(version, version.weight / total);
        }
    }

    SkyFrame& frame_;
    std::size_t first_;
    std::span<SkyDraw> versions_;
    float backdrop_share_ = 1;
};

bool is_level_box(const SkyDraw& draw) {
    return draw.shape && draw.shape->kind == SkyShape::Kind::box && draw.basis == glm::mat3(1);
}

/// The height on the unit cube up to which a draw hides everything.
std::optional<float> ground_of(const SkyFrame& frame, const SkyDraw& draw) {
    const auto is_opaque = [&](const SkyPart& part) {
        return part.coverage != render::Coverage::solid || frame.is_opaque(draw, part);
    };
    const bool hides =
        is_level_box(draw) && !draw.clip_below && draw.weight == 1 && std::ranges::all_of(draw.shape->parts, is_opaque);
    return hides ? draw.shape->solid_below : std::nullopt;
}

/// Clips layers where a later box, such as the default ground, hides them.
void clip_behind_ground(SkyFrame& frame) {
    constexpr float overlap = 0.01F;
    std::optional<float> ground;
    for (auto draw = frame.draws.rbegin(); draw != frame.draws.rend(); ++draw) {
        if (!ground) {
            ground = ground_of(frame, *draw);
        } else if (!draw->clip_below && is_level_box(*draw)) {
            draw->clip_below = *ground - overlap;
        } else if (!draw->clip_below && draw->bounds) {
            // The ground's edge slopes down with distance.
            const float farthest = glm::length(draw->bounds->center) + draw->bounds->radius;
            draw->clip_below = std::min(*ground - overlap, 0.0F) * farthest;
        }
    }
}

} // namespace

void plan_frame(std::span<const sky::Appearance> appearances, SkyFrame& frame) {
    frame.backdrop = {};
    frame.draws.clear();
    frame.tints.clear();
    frame.joints.clear();
    frame.draws.reserve(appearances.size());
    frame.tints.reserve(appearances.size());
    const auto covers_sky = [&](const sky::Appearance& version) {
        return is_seen(version) && covers(frame, make_draw(version, frame));
    };
    sky::for_each_layer(appearances, covers_sky, [&](std::span<const sky::Appearance> versions, float scale) {
        const std::size_t first = frame.draws.size();
        for (const sky::Appearance& version : versions)
            if (is_seen(version))
                frame.draws.emplace_back(make_draw(version, frame)).weight *= scale;
        if (frame.draws.size() > first)
            LayerPlan(frame, first).run();
    });

    const SkyDraw* first = frame.draws.empty() ? nullptr : &frame.draws.front();
    frame.first_draw_is_over_backdrop =
        first && first->shape && first->shape->surrounds() && !first->clip_below && first->crossfade_count == 0;
    clip_behind_ground(frame);
}

} // namespace welkin::skyscape
