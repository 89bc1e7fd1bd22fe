#pragma once

#include "ui/kit.h"

namespace welkin::ui {

/// Shows the Kit's latest notice above the hotbar, and fades it.
class StatusLine {
public:
    void paint(paint::List& list, Kit& kit, double seconds);

private:
    std::string notice_;
    double seconds_left_ = 0;
};

} // namespace welkin::ui
