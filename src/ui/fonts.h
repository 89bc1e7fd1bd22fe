#pragma once

#include <set>
#include <string_view>
#include <vector>

namespace welkin::ui {

/// Fills ImGui's atlas with Latin-1, and with whichever other characters are being shown.
class Fonts {
public:
    void need(std::string_view text);
    /// Call between frames. Returns whether the atlas was built anew.
    bool update();

private:
    std::set<char16_t> extra_;
    bool stale_ = true;
    /// The atlas points into this.
    std::vector<unsigned short> ranges_;
};

} // namespace welkin::ui
