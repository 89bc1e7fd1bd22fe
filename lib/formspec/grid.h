#pragma once

#include "paint/rect.h"

namespace welkin::formspec {

/// The window that forms are shown in.
struct Screen {
    glm::vec2 size{};
    float density = 1;     ///< 1 at 96 dots an inch.
    float gui_scaling = 1; ///< The player's setting.

    /// Of what has a fixed size in pixels, such as a check box.
    float scale() const { return density * gui_scaling; }
    /// Of a form that is fixed in size.
    double fixed_slot() const { return 0.5555 * 96 * density * gui_scaling; }
    /// The side of an inventory slot, in a form that has this much room to spare.
    double preferred_slot(glm::vec2 room) const;
    bool operator==(const Screen&) const = default;
};

/// In the old coordinate system, each kind of element has its own idea of a position and a size.
enum class Legacy {
    cells,      ///< Sizes include the gap after each slot: boxes, tables, scroll bars.
    slots,      ///< Sizes have no gaps: images, models.
    spanning,   ///< Sizes have the gaps between slots: image buttons.
    button,     ///< Spanning, of a fixed height, centred.
    field,      ///< As a button, without the form's padding.
    text_block, ///< Text areas and hypertext.
    background, ///< Cells, with half a gap on each side.
};

/// Turns a form's units into whole pixels from its corner.
struct Grid {
    Grid() = default;
    explicit Grid(double slot_pixels);

    glm::vec2 corner(glm::vec2 position) const;
    /// With the rule that applies unless the coordinates are real.
    paint::Rect area(glm::vec2 position, glm::vec2 size, Legacy rule) const;
    /// The same grid in real coordinates.
    Grid as_real() const;

    float slot = 0;      ///< The side of an inventory slot, and the unit of real coordinates.
    glm::vec2 spacing{}; ///< From slot to slot, and the unit of old coordinates.
    float padding = 0;   ///< Around a form, in old coordinates.
    float half_button = 0;
    bool is_real = false;
    glm::vec2 offset{}; ///< Of the open containers, in form units.
};

/// Towards zero, and within what a float holds exactly.
float whole(float pixels);
glm::vec2 whole(glm::vec2 pixels);

} // namespace welkin::formspec
