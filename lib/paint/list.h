#pragma once

#include "media/image.h"
#include "paint/rect.h"

#include <array>
#include <memory>
#include <span>

namespace welkin::paint {

using Color = media::Pixel;
inline const Color white{255, 255, 255, 255};
inline const Color black{0, 0, 0, 255};

/// `opacity` runs from 0 to 1.
Color faded(Color color, float opacity);

/// The renderer keeps its copy for as long as the image lives, so never change one that has been drawn: make another.
/// A null picture draws nothing.
using Picture = std::shared_ptr<const media::Image>;

enum class Filter : std::uint8_t { nearest, smooth };

struct Vertex {
    glm::vec2 position{};
    glm::vec2 texel{}; ///< In the picture's pixels.
    Color color = white;
};

/// Flat drawing in window pixels, from back to front. Shapes are clipped as they are added.
class List {
public:
    /// Shapes past this many are left out.
    static constexpr std::size_t max_quads = 250'000;

    void fill(const Rect& area, Color color);
    void gradient(const Rect& area, Color top, Color bottom);
    void gradient(const Rect& area, Color top_left, Color top_right, Color bottom_right, Color bottom_left);
    /// Lies inside `area`.
    void outline(const Rect& area, Color color, float thickness = 1);

    void picture(const Rect& area, const Picture& picture, Color tint = white, Filter filter = Filter::nearest);
    /// `source` is in the picture's pixels. With its ends swapped, it mirrors.
    void picture(const Rect& area, const Picture& picture, const Rect& source, Color tint = white,
                 Filter filter = Filter::nearest);
    /// Stretches `middle`, and draws the borders around it at `border_scale` times their size. As in a formspec, a
    /// negative `middle.max` counts from the far edge. `source` picks a part, such as one frame, to treat as the whole.
    void nine_slice(const Rect& area, const Picture& picture, Rect middle, Color tint = white, float border_scale = 1,
                    const Rect* source = nullptr);

    /// Any convex shape: a triangle, a turned picture, a disc.
    void polygon(std::span<const Vertex> corners);
    /// Texels must lie within the picture.
    void polygon(std::span<const Vertex> corners, const Picture& picture, Filter filter = Filter::nearest);

    /// Narrows the clip until the matching pop. See also Clip.
    void push_clip(const Rect& area);
    void pop_clip();
    const Rect& clip() const { return clip_; }
    /// For skipping the work of what would be clipped away.
    bool shows(const Rect& area) const { return !area.within(clip_).empty(); }

    void clear();
    bool empty() const { return quads_.empty(); }

    struct Quad {
        std::array<Vertex, 4> corners; ///< In order around it. A triangle repeats the last.
        int picture;                   ///< An index into pictures(), or -1 for plain colour.
        Filter filter;
    };
    std::span<const Quad> quads() const { return quads_; }
    std::span<const Picture> pictures() const { return pictures_; }

private:
    static constexpr float far = 16384;

    bool is_full() const { return quads_.size() >= max_quads; }
    int index_of(const Picture& picture);
    void add_polygon(std::span<const Vertex> corners, const Picture& picture, Filter filter);

    std::vector<Quad> quads_;
    std::vector<Picture> pictures_;
    Rect clip_{{0, 0}, {far, far}};
    std::vector<Rect> outer_clips_;
};

/// Clips a list for as long as it lives.
class Clip {
public:
    Clip(List& list, const Rect& area) : list_(list) { list.push_clip(area); }
    ~Clip() { list_.pop_clip(); }
    Clip(const Clip&) = delete;
    Clip& operator=(const Clip&) = delete;

private:
    List& list_;
};

} // namespace welkin::paint
