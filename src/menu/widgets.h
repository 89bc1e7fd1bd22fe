#pragma once

#include <glm/vec2.hpp>

#include <functional>
#include <span>
#include <string>
#include <vector>

namespace welkin::ui {
class Gui;
}

namespace welkin::menu {

enum class Tone { plain, faint, warning, good };

/// What the menu's pages are made of. Lengths are in ems, so that they follow the display's scale. Labels are Welkin's
/// own; all other text may be anyone's, and is shown as it is.
class Widgets {
public:
    /// One thing on screen, as a screen reader or a test would want it.
    struct Item {
        std::string text;
        glm::vec2 middle;
        bool has_focus;
    };

    explicit Widgets(ui::Gui& gui) : gui_(gui) {}

    /// Runs `content` inside a window that fills the screen.
    void screen(const std::function<void()>& content);
    const std::vector<Item>& outline() const { return outline_; }

    // A size of zero or less is that much short of all that is left.
    void box(const char* id, glm::vec2 size, const std::function<void()>& content);
    /// A box with a ground of its own.
    void panel(const char* id, glm::vec2 size, const std::function<void()>& content);
    void beside(float gap = 0.5F);
    void gap(float height = 0.4F);
    /// Moves down until this much is left, unless less already is.
    void leave(float height);

    void title(std::string_view text);
    void heading(std::string_view text);
    /// Wraps. Shows nothing if it is empty.
    void text(std::string_view text, Tone tone = Tone::plain);
    /// Puts the label before the widget that follows.
    void caption(std::string_view label, float width);

    bool button(const char* label, float width = 0);
    bool main_button(const char* label, float width = 0);
    /// One of several buttons, of which one is chosen.
    bool tab(const char* label, bool chosen, float width = 0);
    /// Shows `value` in place of its label.
    bool value_button(const char* label, std::string_view value, float width);
    bool checkbox(const char* label, bool& value);

    // These three show no label. They fill the line, but for what a negative `width` leaves.
    /// True when Enter is pressed in it.
    bool field(const char* label, std::string& value, const char* hint = "", float width = 0);
    bool password(const char* label, std::string& value);
    bool choice(const char* label, std::size_t& index, std::span<const std::string> options, float width = 0);

    enum class Pick { none, chosen, opened };
    /// A line of a list. The arrows or a click choose it, and Enter or a double click open it.
    Pick row(int id, std::string_view title, std::string_view detail, std::string_view aside, bool chosen);

    /// The next widget takes the keyboard.
    void focus_next();
    /// Escape, where no widget had a use for it. Only the first caller is told.
    bool take_escape();
    /// Adds the widget just made with ImGui itself to the outline.
    void note(std::string_view text);

private:
    bool input(const char* label, std::string& value, const char* hint, float width, int flags);

    ui::Gui& gui_;
    std::vector<Item> outline_;
    bool was_busy_ = false;
    bool escape_ = false;
};

/// In pixels.
float ems(float count);
/// Whatever the case of ASCII letters.
bool contains(std::string_view text, std::string_view part);
/// An error's message, with a capital and a full stop.
std::string as_sentence(std::string_view message);

} // namespace welkin::menu
