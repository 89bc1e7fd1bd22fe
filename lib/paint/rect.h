#pragma once

#include <glm/vec2.hpp>

#include <algorithm>

namespace welkin::paint {

/// In pixels, with y down. It holds `min` and not `max`.
struct Rect {
    glm::vec2 min{};
    glm::vec2 max{};

    static Rect at(glm::vec2 corner, glm::vec2 size) { return {corner, corner + size}; }
    static Rect around(glm::vec2 center, glm::vec2 size) { return at(center - size / 2.0F, size); }

    float width() const { return max.x - min.x; }
    float height() const { return max.y - min.y; }
    glm::vec2 size() const { return max - min; }
    glm::vec2 center() const { return (min + max) / 2.0F; }
    bool empty() const { return !(min.x < max.x && min.y < max.y); }
    bool contains(glm::vec2 point) const {
        return point.x >= min.x && point.y >= min.y && point.x < max.x && point.y < max.y;
    }

    Rect moved(glm::vec2 by) const { return {min + by, max + by}; }
    Rect grown(float by) const { return {min - by, max + by}; }
    /// What the two share, which may be empty.
    Rect within(const Rect& other) const {
        return {{std::max(min.x, other.min.x), std::max(min.y, other.min.y)},
                {std::min(max.x, other.max.x), std::min(max.y, other.max.y)}};
    }
    bool operator==(const Rect&) const = default;
};

} // namespace welkin::paint
