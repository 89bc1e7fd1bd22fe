#include "ui/chat/chat.h"

#include "game/options.h"
#include "ui/kit.h"
#include "ui/text_input.h"
#include "ui/web_link.h"

#include <SDL_events.h>

#include <cmath>
#include <utility>

namespace welkin::ui {
namespace {

using game::Action;

constexpr float one_line_height = 0.2F; ///< As a share of the window.
constexpr float lines_per_notch = 3;
constexpr float margin = 10;
const paint::Color bar_color{255, 255, 255, 90};
const paint::Color unread_color{255, 214, 140, 255};

} // namespace

void Chat::press(const game::ActionSet& actions) {
    if (!actions.has(Action::chat) && !actions.has(Action::command) && !actions.has(Action::console))
        return;
    mode_ = actions.has(Action::console) ? Mode::console : Mode::one_line;
    prompt_.start(actions.has(Action::command) ? "/" : "");
    seconds_since_key_ = 0;
    dragged_ = nullptr;
    return_to_latest();
}

void Chat::take(const SDL_Event& event, const game::ActionSet& actions) {
    const float line = font(true)->line_height();
    switch (event.type) {
    case SDL_MOUSEWHEEL: return scroll_by(-event.wheel.y * lines_per_notch * line);
    case SDL_MOUSEBUTTONUP: dragged_ = nullptr; return;
    case SDL_MOUSEMOTION:
        if (dragged_)
            dragged_->drag({event.motion.x, event.motion.y});
        return;
    case SDL_MOUSEBUTTONDOWN:
        if (event.button.button == SDL_BUTTON_MIDDLE || SDL_GetModState() & KMOD_CTRL)
            follow_link_at({event.button.x, event.button.y});
        else if (event.button.button == SDL_BUTTON_LEFT)
            click({event.button.x, event.button.y}, event.button.clicks);
        return;
    default: break;
    }

    const SDL_Keycode key = event.type == SDL_KEYDOWN ? event.key.keysym.sym : SDLK_UNKNOWN;
    if (key != SDLK_UNKNOWN)
        seconds_since_key_ = 0;
    if (key == SDLK_ESCAPE || (key != SDLK_UNKNOWN && actions.has(Action::console)))
        mode_ = Mode::closed;
    else if (key == SDLK_RETURN || key == SDLK_KP_ENTER)
        send();
    else if (key == SDLK_PAGEUP || key == SDLK_PAGEDOWN)
        scroll_by((key == SDLK_PAGEUP ? -1 : 1) * std::max(reading_area_.height() - line, line));
    else if (is_shortcut(event, 'c') && !scrollback_.editor().selection().empty())
        copy_to_clipboard(scrollback_.copy());
    else
        prompt_.take(event, key == SDLK_TAB ? host_.player_names() : std::vector<std::string>());
}

void Chat::send() {
    if (const std::string line = prompt_.finish(); !line.empty())
        host_.say(line);
    if (mode_ == Mode::one_line)
        mode_ = Mode::closed;
    return_to_latest();
}

void Chat::click(glm::vec2 point, int clicks) {
    const float scroll = scrollback_.scroll();
    scrollback_.select(0, 0);
    scrollback_.scroll_to(scroll);
    dragged_ = point.y < reading_area_.max.y ? &scrollback_ : &prompt_.field();
    dragged_->click(point, clicks);
}

void Chat::follow_link_at(glm::vec2 point) {
    if (!kit_.options().text.clickable_chat_weblinks || !reading_area_.contains(point))
        return;
    scrollback_.click(point);
    if (const std::string link = web_link_around(scrollback_.text(), scrollback_.editor().caret()); !link.empty())
        host_.open_link(link);
}

void Chat::return_to_latest() {
    scrollback_.select(scrollback_.text().size(), scrollback_.text().size());
}

void Chat::paint(paint::List& list, const render::Frame&, double seconds) {
    transcript_.advance(seconds);
    seconds_since_key_ += seconds;
    if (is_modal()) {
        paint_console(list);
    } else if (recent_top_ && transcript_.revision() != 0) {
        const glm::vec2 window = kit_.viewport();
        const paint::Rect area{{margin, *recent_top_}, {window.x - margin, *recent_top_ + window.y / 2}};
        transcript_.paint_recent(list, area, font(false), kit_.options().text.recent_chat_messages);
    }
}

void Chat::paint_console(paint::List& list) {
    const game::TextOptions& options = kit_.options().text;
    const std::shared_ptr<const text::Font> mono = font(true);
    const float line = mono->line_height();
    const glm::vec2 window = kit_.viewport();
    const float share = mode_ == Mode::console ? options.console_height : one_line_height;
    const float bottom = std::max(std::floor(window.y * share / line) - 1, 2.0F) * line;
    list.fill({{}, {window.x, std::min(bottom + line + 4, window.y)}}, {0, 0, 0, options.console_alpha});

    // Text stays still while it is being read or selected.
    const bool is_at_latest = scrollback_.scroll() >= scrollback_.max_scroll();
    const bool follows = is_at_latest && scrollback_.editor().selection().empty() && dragged_ != &scrollback_;
    if (follows && std::exchange(shown_revision_, transcript_.revision()) != transcript_.revision())
        scrollback_.show(transcript_.whole());
    reading_area_ = {{margin, 0}, {window.x - margin, bottom}};
    scrollback_.place(reading_area_, mono);
    if (scrollback_.height() < bottom)
        scrollback_.place({{margin, bottom - scrollback_.height()}, reading_area_.max}, mono);
    if (is_at_latest && dragged_ != &scrollback_)
        scrollback_.scroll_to(scrollback_.max_scroll());
    scrollback_.paint(list, {}, true);

    if (const bool has_unread = shown_revision_ != transcript_.revision(); has_unread || !is_at_latest) {
        const float length = std::max(bottom * bottom / std::max(scrollback_.height(), bottom), line);
        const float top = (bottom - length) * scrollback_.scroll() / std::max(scrollback_.max_scroll(), 1.0F);
        list.fill(paint::Rect::at({window.x - 6, top}, {4, length}), has_unread ? unread_color : bar_color);
    }

    text::Field& field = prompt_.field();
    mono->paint(list, '>', {margin, bottom + 1}, unread_color);
    field.place({{margin + mono->width("> "), bottom + 1}, {window.x - margin, bottom + 1 + line}}, mono);
    field.paint(list, {}, true, std::fmod(seconds_since_key_, 1.0) < 0.6);
    place_input_method(field.caret_box());
}

std::shared_ptr<const text::Font> Chat::font(bool mono) const {
    const int size = kit_.options().text.chat_font_size;
    return kit_.fonts().font({.mono = mono, .size = size == 0 ? 0 : std::max(size, 5)});
}

} // namespace welkin::ui
