#include "ui/chat/transcript.h"

#include "text/utf8.h"

namespace welkin::ui {
namespace {

constexpr double fade_seconds = 1;

/// The part starts with a colour of its own.
text::Rich part_of(const text::Rich& rich, std::size_t begin, std::size_t length) {
    auto run = std::ranges::upper_bound(rich.colors, begin, {}, &text::Rich::Run::begin);
    text::Rich part{rich.text.substr(begin, length), {{0, run == rich.colors.begin() ? paint::white : run[-1].color}}};
    for (; run != rich.colors.end() && run->begin < begin + length; ++run)
        part.colors.push_back({run->begin - begin, run->color});
    return part;
}

} // namespace

void Transcript::add(const text::Rich& message) {
    ++revision_;
    for (std::size_t begin = 0; begin < std::max<std::size_t>(message.text.size(), 1);) {
        const std::size_t end = std::min(message.text.find('\n', begin), message.text.size());
        std::string_view line = std::string_view(message.text).substr(begin, end - begin);
        line = text::cut(line.substr(0, line.size() - line.ends_with('\r')), max_line_bytes);
        lines_.push_back({part_of(message, begin, line.size()), seconds_});
        bytes_ += line.size();
        for (; lines_.size() > max_lines || bytes_ > max_bytes; lines_.pop_front())
            bytes_ -= lines_.front().rich.text.size();
        begin = end + 1;
    }
}

text::Rich Transcript::whole() const {
    text::Rich whole;
    for (const Line& line : lines_) {
        if (&line != &lines_.front())
            whole.text += '\n';
        for (const text::Rich::Run& run : line.rich.colors)
            whole.colors.push_back({whole.text.size() + run.begin, run.color});
        whole.text += line.rich.text;
    }
    return whole;
}

void Transcript::paint_recent(paint::List& list, const paint::Rect& area, const std::shared_ptr<const text::Font>& font,
                              std::size_t count) {
    if (font != font_ || area.width() != width_)
        for (Line& line : lines_)
            line.layout = {};
    font_ = font;
    width_ = area.width();

    auto first = lines_.end();
    for (float height = 0; first != lines_.begin() && count > 0; --first, --count) {
        Line& line = first[-1];
        if (seconds_ - line.added_at >= recent_seconds)
            break;
        if (line.layout.lines().empty())
            line.layout = text::Layout(font, line.rich, std::max(width_, 1.0F));
        if ((height += line.layout.size().y) > area.height() && first != lines_.end())
            break;
    }
    const paint::Clip clip(list, area.grown(2));
    for (glm::vec2 corner = area.min; first != lines_.end(); corner.y += first++->layout.size().y)
        first->layout.paint(list, corner, paint::white, (first->added_at + recent_seconds - seconds_) / fade_seconds);
}

} // namespace welkin::ui
