#include "ui/screen.h"

#include "game/conversation.h"
#include "game/entities/cast.h"
#include "game/play.h"
#include "ui/chat.h"
#include "ui/name_tags.h"

#include <SDL_events.h>
#include <spdlog/spdlog.h>

namespace welkin::ui {

struct Screen::Parts {
    game::Play& play;
    Gui& gui;
    Chat chat;
    bool shows_chat = true;
};

Screen::Screen(game::Play& play, Gui& gui) : parts_(new Parts{play, gui}) {}

Screen::~Screen() = default;

bool Screen::is_modal() const {
    return parts_->chat.is_typing();
}

void Screen::take(const SDL_Event& event, const game::ActionSet& actions) {
    Chat& chat = parts_->chat;
    if (chat.is_typing()) {
        if (const std::optional<std::string> line = chat.take(event))
            parts_->play.conversation().say(*line);
    } else if (event.type == SDL_KEYDOWN) {
        parts_->shows_chat ^= actions.has(game::Action::toggle_chat);
        if (actions.has(game::Action::chat) || actions.has(game::Action::command))
            chat.start_typing(actions.has(game::Action::command) ? "/" : "");
    }
}

void Screen::show_notice(std::string_view text) {
    parts_->chat.add_notice(text);
}

void Screen::draw(const render::Frame&, const render::Counters&, double seconds) {
    auto& [play, gui, chat, shows_chat] = *parts_;
    chat.advance(seconds);
    for (const std::string& line : play.conversation().take_lines()) {
        spdlog::info("{}", line);
        chat.add_message(line);
    }
    chat.show_messages(shows_chat && play.venue().hud_flags & net::message::HudFlags::chat);
    if (chat.is_visible() || !play.cast().name_tags().empty())
        gui.draw([this] {
            draw_name_tags(parts_->gui, parts_->play.cast().name_tags());
            parts_->chat.draw(parts_->gui);
        });
}

} // namespace welkin::ui
