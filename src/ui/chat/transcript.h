#pragma once

#include "text/layout.h"

#include <deque>

namespace welkin::ui {

/// The lines of chat so far, up to a limit.
class Transcript {
public:
    static constexpr std::size_t max_lines = 500;
    static constexpr std::size_t max_line_bytes = 8 << 10;
    static constexpr std::size_t max_bytes = 128 << 10;
    static constexpr double recent_seconds = 60;

    void add(const text::Rich& message);
    void advance(double seconds) { seconds_ += seconds; }

    /// All of it, as one text.
    text::Rich whole() const;
    /// Changes with each message.
    unsigned revision() const { return revision_; }

    /// The last `count` lines that are recent and fit, from the top of `area` down.
    void paint_recent(paint::List& list, const paint::Rect& area, const std::shared_ptr<const text::Font>& font,
                      std::size_t count);

private:
    struct Line {
        text::Rich rich;
        double added_at;
        text::Layout layout; ///< Made when it first shows.
    };

    std::deque<Line> lines_;
    std::size_t bytes_ = 0;
    double seconds_ = 0;
    unsigned revision_ = 0;
    // What the layouts were made for.
    std::shared_ptr<const text::Font> font_;
    float width_ = 0;
};

} // namespace welkin::ui
