#pragma once

#include "formspec/element.h"
#include "formspec/grid.h"
#include "formspec/tip.h"

#include <map>

namespace welkin::formspec {

/// A form's text, laid out for one screen.
struct Page {
    struct Backdrop {
        paint::Color color;
        bool is_shown;
    };
    struct FocusWish {
        std::string name;
        /// Even if the player has put the focus elsewhere.
        bool is_forced = false;
    };
    struct AreaTip {
        const Element* area;
        std::shared_ptr<Tip> tip;
    };

    paint::Rect rect;
    Grid grid;
    /// In the order of the text, which is that of the Tab key. A container comes before its contents.
    std::vector<std::unique_ptr<Element>> elements;
    /// From back to front.
    std::vector<Element*> painted;

    Backdrop behind_form{{0, 0, 0, 140}, true};
    Backdrop behind_window{{0, 0, 0, 140}, false};
    /// For tips that are defined from here on, and for items.
    TipColors tip_colors;
    /// By the name of their element.
    std::map<std::string, std::shared_ptr<Tip>, std::less<>> tips;
    std::vector<AreaTip> area_tips;

    bool may_close = true;
    std::map<std::string, bool, std::less<>> closes_on_enter;
    std::optional<FocusWish> focus;

    /// The first thing that was wrong with the text, and how many more there were. Empty if nothing was.
    std::string problem;
};

} // namespace welkin::formspec
