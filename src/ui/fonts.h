#pragma once

#include <set>
#include <string_view>
#include <vector>

struct ImFont;

namespace welkin::ui {

/// Titles have only Latin-1.
enum class FontSize { body, heading, title };
/// Valid within a Gui's draw.
ImFont* font(FontSize size);

/// Fills ImGui's atlas with Latin-1, and with whichever other characters are being shown.
class Fonts {
public:
    void need(std::string_view text);
    bool is_stale() const { return stale_; }
    /// Call between frames. Returns whether the atlas was built anew.
    bool update(float scale);

private:
    std::set<char16_t> extra_;
    float scale_ = 0;
    bool stale_ = true;
    /// The atlas points into this.
    std::vector<unsigned short> ranges_;
};

} // namespace welkin::ui
