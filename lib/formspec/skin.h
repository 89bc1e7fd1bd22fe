#pragma once

#include "formspec/grid.h"
#include "text/layout.h"

/// The colours and bevels that games' forms were designed around.
namespace welkin::formspec::skin {

inline const paint::Color edge{30, 30, 30, 255};
inline const paint::Color shadow{0, 0, 0, 255};
inline const paint::Color soft_shadow{50, 50, 50, 101};
inline const paint::Color face{85, 85, 85, 185};
inline const paint::Color highlight{70, 120, 50, 255};
inline const paint::Color field{128, 128, 128, 255};
inline const paint::Color focused_field{96, 134, 49, 255};
inline const paint::Color text_area{255, 255, 255, 101};
inline const paint::Color track{230, 230, 230, 101};
inline const paint::Color disabled{100, 100, 100, 240};
inline const paint::Color clear{0, 0, 0, 0};

inline float scrollbar_width(const Screen& screen) {
    return whole(21 * screen.scale());
}

/// Leaves its alpha.
paint::Color brightened(paint::Color color, float factor);

/// The colours of a button.
struct Bevel {
    paint::Color outer = soft_shadow;
    paint::Color lit = edge;
    paint::Color unlit = shadow;
    paint::Color top = face;

    Bevel tinted(paint::Color tint) const;
    Bevel brightened(float factor) const;
    void paint(paint::List& list, const paint::Rect& area, bool is_pressed = false) const;
};

/// With a frame of one pixel, as around tables and tips.
void paint_flat_well(paint::List& list, const paint::Rect& area, paint::Color fill);
/// As around text fields.
void paint_deep_well(paint::List& list, const paint::Rect& area, paint::Color fill);

/// A triangle in the middle of `area`. `direction` is one step along an axis.
void paint_arrow(paint::List& list, const paint::Rect& area, glm::vec2 direction, float scale, paint::Color color);
void paint_arrow_button(paint::List& list, const paint::Rect& area, glm::vec2 direction, float scale, bool is_pressed,
                        bool is_enabled = true);

/// Clipped to `area`. `alignment` is 0 for the left or top, and 1 for the right or bottom.
void paint_aligned(paint::List& list, const text::Layout& layout, const paint::Rect& area, glm::vec2 alignment,
                   paint::Color color = paint::white);
inline void paint_centered(paint::List& list, const text::Layout& layout, const paint::Rect& area,
                           paint::Color color = paint::white) {
    paint_aligned(list, layout, area, {0.5F, 0.5F}, color);
}

} // namespace welkin::formspec::skin
