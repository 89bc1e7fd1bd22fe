#pragma once

#include "ui/chat/prompt.h"
#include "ui/chat/transcript.h"
#include "ui/overlay.h"

#include <functional>

namespace welkin::ui {

class Kit;

/// Recent lines at the top left, and the console, in which the player reads back and types.
class Chat : public Overlay {
public:
    struct Host {
        std::function<void(std::string_view)> say;
        std::function<std::vector<std::string>()> player_names;
        /// Given http and https addresses only.
        std::function<void(const std::string&)> open_link;
    };

    Chat(Kit& kit, Host host) : kit_(kit), host_(std::move(host)) {}

    void add(const text::Rich& message) { transcript_.add(message); }
    /// Where the recent lines start, or nothing to hide them.
    void show_recent_at(std::optional<float> top) { recent_top_ = top; }

    bool is_modal() const override { return mode_ != Mode::closed; }
    void take(const SDL_Event& event, const game::ActionSet& actions) override;
    void press(const game::ActionSet& actions) override;
    void paint(paint::List& list, const render::Frame& frame, double seconds) override;

private:
    enum class Mode { closed, one_line, console };

    void send();
    void click(glm::vec2 point, int clicks);
    void follow_link_at(glm::vec2 point);
    void scroll_by(float pixels) { scrollback_.scroll_to(scrollback_.scroll() + pixels); }
    void return_to_latest();
    void paint_console(paint::List& list);
    std::shared_ptr<const text::Font> font(bool mono) const;

    Kit& kit_;
    Host host_;
    Mode mode_ = Mode::closed;
    std::optional<float> recent_top_ = 0;
    Transcript transcript_;
    Prompt prompt_;
    text::Field scrollback_{{.editor = {.multiline = true}, .read_only = true}};
    unsigned shown_revision_ = 0;
    paint::Rect reading_area_;
    text::Field* dragged_ = nullptr;
    double seconds_since_key_ = 0;
};

} // namespace welkin::ui
