#pragma once

#include "ui/gui.h"
#include "ui/line_editor.h"

#include <optional>

namespace welkin::ui {

/// Recent lines at the top left, and the line that the player types.
class Chat {
public:
    struct Line {
        std::string text;
        bool from_server;
        double added_at;
    };
    static constexpr std::size_t max_lines = 24;
    static constexpr std::size_t max_line_bytes = 600;

    void add_message(std::string_view text) { add(text, true); }
    /// From Welkin itself, so the server can't hide it.
    void add_notice(std::string_view text) { add(text, false); }
    void show_messages(bool show) { shows_messages_ = show; }
    void advance(double seconds) { seconds_ += seconds; }

    void start_typing(std::string_view text);
    bool is_typing() const { return typing_; }
    /// For while the player is typing. Gives the line to send once they press Enter.
    std::optional<std::string> take(const SDL_Event& event);

    bool is_visible() const;
    void draw(Gui& gui) const;
    const std::deque<Line>& lines() const { return lines_; }

private:
    void add(std::string_view text, bool from_server);
    float opacity(const Line& line) const;
    void draw_editor(float top, float width) const;

    std::deque<Line> lines_;
    LineEditor editor_;
    bool typing_ = false;
    bool shows_messages_ = true;
    double seconds_ = 0;
};

} // namespace welkin::ui
