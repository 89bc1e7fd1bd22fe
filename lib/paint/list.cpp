#include "paint/list.h"

#include <glm/common.hpp>
#include <glm/vec4.hpp>

#include <cassert>
#include <cmath>

namespace welkin::paint {
namespace {

Color mix(Color from, Color to, float part) {
    return {glm::mix(glm::vec4(from), glm::vec4(to), part) + 0.5F};
}

bool is_finite(glm::vec2 point) {
    return std::isfinite(point.x) && std::isfinite(point.y);
}

std::array<glm::vec2, 4> corners_of(const Rect& area) {
    return {area.min, {area.max.x, area.min.y}, area.max, {area.min.x, area.max.y}};
}

/// Where the corners of `part` lie in `whole`, from 0 to 1.
Rect share(const Rect& part, const Rect& whole) {
    return {(part.min - whole.min) / whole.size(), (part.max - whole.min) / whole.size()};
}

/// One step of Sutherland and Hodgman's clipping: keeps the side of `limit` that `sign` points to.
std::vector<Vertex> cut(const std::vector<Vertex>& corners, int axis, float limit, float sign) {
    std::vector<Vertex> kept;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Vertex& from = corners[i];
        const Vertex& to = corners[(i + 1) % corners.size()];
        const double from_depth = (double{from.position[axis]} - limit) * sign;
        const double to_depth = (double{to.position[axis]} - limit) * sign;
        if (from_depth >= 0)
            kept.push_back(from);
        if ((from_depth >= 0) == (to_depth >= 0))
            continue;
        const auto part = static_cast<float>(from_depth / (from_depth - to_depth));
        kept.push_back({glm::mix(from.position, to.position, part), glm::mix(from.texel, to.texel, part),
                        mix(from.color, to.color, part)});
        kept.back().position[axis] = limit;
    }
    return kept;
}

} // namespace

Color faded(Color color, float opacity) {
    color.a = static_cast<std::uint8_t>(std::lround(color.a * std::clamp(opacity, 0.0F, 1.0F)));
    return color;
}

void List::fill(const Rect& area, Color color) {
    const Rect shown = area.within(clip_);
    if (color.a == 0 || shown.empty() || is_full())
        return;
    const auto at = corners_of(shown);
    quads_.push_back({{{{at[0], {}, color}, {at[1], {}, color}, {at[2], {}, color}, {at[3], {}, color}}}, -1, {}});
}

void List::gradient(const Rect& area, Color top, Color bottom) {
    gradient(area, top, top, bottom, bottom);
}

void List::gradient(const Rect& area, Color top_left, Color top_right, Color bottom_right, Color bottom_left) {
    if (area.empty() || (top_left.a | top_right.a | bottom_right.a | bottom_left.a) == 0)
        return;
    const auto at = corners_of(area);
    polygon(std::array<Vertex, 4>{
        {{at[0], {}, top_left}, {at[1], {}, top_right}, {at[2], {}, bottom_right}, {at[3], {}, bottom_left}}});
}

void List::outline(const Rect& area, Color color, float thickness) {
    const Rect inner = area.grown(-thickness);
    if (inner.empty())
        return fill(area, color);
    fill({area.min, {area.max.x, inner.min.y}}, color);
    fill({{area.min.x, inner.max.y}, area.max}, color);
    fill({{area.min.x, inner.min.y}, {inner.min.x, inner.max.y}}, color);
    fill({{inner.max.x, inner.min.y}, {area.max.x, inner.max.y}}, color);
}

void List::picture(const Rect& area, const Picture& picture, Color tint, Filter filter) {
    if (picture)
        this->picture(area, picture, {{}, picture->size}, tint, filter);
}

void List::picture(const Rect& area, const Picture& picture, const Rect& source, Color tint, Filter filter) {
    const Rect shown = area.within(clip_);
    if (!picture || picture->pixels.empty() || tint.a == 0 || shown.empty() || is_full())
        return;
    // Pictures share textures, so a texel from outside would be another's.
    const glm::vec2 size = picture->size;
    Rect texels{glm::clamp(source.min, {}, size), glm::clamp(source.max, {}, size)};
    if (shown != area) {
        const Rect part = share(shown, area);
        texels = {glm::mix(texels.min, texels.max, part.min), glm::mix(texels.min, texels.max, part.max)};
    }
    if (!is_finite(texels.min) || !is_finite(texels.max))
        return;
    const auto at = corners_of(shown);
    const auto from = corners_of(texels);
    quads_.push_back(
        {{{{at[0], from[0], tint}, {at[1], from[1], tint}, {at[2], from[2], tint}, {at[3], from[3], tint}}},
         index_of(picture),
         filter});
}

void List::nine_slice(const Rect& area, const Picture& picture, Rect middle, Color tint, float border_scale,
                      const Rect* source) {
    if (!picture)
        return;
    const Rect whole = source ? *source : Rect{{}, picture->size};
    for (const int axis : {0, 1})
        if (middle.max[axis] < 0)
            middle.max[axis] += whole.size()[axis];
    const std::array texels{whole.min, whole.min + middle.min, whole.min + middle.max, whole.max};
    const std::array places{area.min, area.min + middle.min * border_scale,
                            area.max - (whole.size() - middle.max) * border_scale, area.max};
    for (int y = 0; y < 3; ++y)
        for (int x = 0; x < 3; ++x)
            this->picture({{places[x].x, places[y].y}, {places[x + 1].x, places[y + 1].y}}, picture,
                          {{texels[x].x, texels[y].y}, {texels[x + 1].x, texels[y + 1].y}}, tint);
}

void List::polygon(std::span<const Vertex> corners) {
    add_polygon(corners, nullptr, Filter::nearest);
}

void List::polygon(std::span<const Vertex> corners, const Picture& picture, Filter filter) {
    if (picture && !picture->pixels.empty())
        add_polygon(corners, picture, filter);
}

void List::add_polygon(std::span<const Vertex> corners, const Picture& picture, Filter filter) {
    if (clip_.empty() || is_full() || !std::ranges::all_of(corners, is_finite, &Vertex::position))
        return;
    std::vector<Vertex> clipped;
    if (!std::ranges::all_of(corners, [&](const Vertex& corner) { return clip_.contains(corner.position); })) {
        clipped.assign(corners.begin(), corners.end());
        for (const int axis : {0, 1})
            clipped = cut(cut(clipped, axis, clip_.min[axis], 1), axis, clip_.max[axis], -1);
        corners = clipped;
    }
    for (std::size_t i = 1; i + 1 < corners.size(); i += 2)
        quads_.push_back({{corners[0], corners[i], corners[i + 1], corners[std::min(i + 2, corners.size() - 1)]},
                          picture ? index_of(picture) : -1,
                          filter});
}

void List::push_clip(const Rect& area) {
    outer_clips_.push_back(clip_);
    clip_ = clip_.within(area);
}

void List::pop_clip() {
    assert(!outer_clips_.empty());
    clip_ = outer_clips_.back();
    outer_clips_.pop_back();
}

void List::clear() {
    quads_.clear();
    pictures_.clear();
    while (!outer_clips_.empty())
        pop_clip();
}

int List::index_of(const Picture& picture) {
    if (pictures_.empty() || pictures_.back() != picture)
        pictures_.push_back(picture);
    return static_cast<int>(pictures_.size()) - 1;
}

} // namespace welkin::paint
