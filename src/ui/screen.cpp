#include "ui/screen.h"

#include "game/avatar/window_report.h"
#include "game/conversation.h"
#include "game/entities/cast.h"
#include "game/hud/hud.h"
#include "game/log.h"
#include "game/options.h"
#include "game/play.h"
#include "platform/files.h"
#include "render/canvas.h"
#include "render/frame.h"
#include "render/ui/list_renderer.h"
#include "ui/chat/chat.h"
#include "ui/debug_overlay.h"
#include "ui/forms/form_overlay.h"
#include "ui/hud/hud_overlay.h"
#include "ui/name_tags.h"
#include "ui/screenshots.h"
#include "ui/status_line.h"
#include "ui/text_input.h"
#include "ui/web_link.h"

#include <SDL_events.h>
#include <spdlog/spdlog.h>

#include <cmath>
#include <utility>

namespace welkin::ui {
namespace {

using game::Action;

SDL_Event in_pixels(SDL_Event event) {
    const auto scale = [](auto&... values) {
        const float ratio = window_pixel_ratio();
        ((values = std::lround(values * ratio)), ...);
    };
    if (event.type == SDL_MOUSEMOTION)
        scale(event.motion.x, event.motion.y, event.motion.xrel, event.motion.yrel);
    else if (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP)
        scale(event.button.x, event.button.y);
    return event;
}

/// X11 follows Ctrl and a letter that isn't Latin with that letter as text.
bool leaks_text(const SDL_Event& event) {
    const SDL_Keysym& key = event.key.keysym;
    return event.type == SDL_KEYDOWN && key.mod & KMOD_CTRL && !(key.mod & KMOD_ALT) && key.sym >= 128 &&
           !(key.sym & SDLK_SCANCODE_MASK);
}

} // namespace

struct Screen::Parts {
    explicit Parts(game::Play& joined) : play(joined) {
        for (Overlay* overlay : std::initializer_list<Overlay*>{hud.get(), &chat, forms.get()})
            if (overlay)
                overlays.push_back(overlay);
    }

    Overlay* modal() const {
        const auto found = std::find_if(overlays.rbegin(), overlays.rend(), std::mem_fn(&Overlay::is_modal));
        return found == overlays.rend() ? nullptr : *found;
    }

    bool server_allows_chat() const { return venue.hud_flags & net::message::HudFlags::chat; }

    void press(const game::ActionSet& actions) {
        if (actions.has(Action::toggle_debug))
            debug.cycle();
        if (actions.has(Action::toggle_chat)) {
            shows_chat ^= server_allows_chat();
            kit.notify(!server_allows_chat() ? "The game hides the chat"
                       : shows_chat          ? "Chat is shown"
                                             : "Chat is hidden");
        }
        for (Overlay* overlay : overlays)
            if (!modal())
                overlay->press(actions);
    }

    void add_to_chat(const text::Rich& message) {
        spdlog::info("{}", game::plain_text(message.text));
        chat.add(message);
    }

    /// At other times, an input method would take the movement keys.
    void take_text_while_modal() {
        if (const bool wanted = modal(); wanted != std::exchange(takes_text, wanted))
            wanted ? SDL_StartTextInput() : SDL_StopTextInput();
    }

    void open_link(const std::string& link) {
        kit.notify((open_web_link(link) ? "Opening " : "Could not open ") + link);
    }

    game::Play& play;
    game::Venue& venue = play.venue();
    Kit kit{venue.content, venue.options, venue.workers};
    std::unique_ptr<Overlay> hud = make_hud_overlay(play, kit);
    Chat chat{kit,
              {[this](std::string_view line) { play.conversation().say(line); },
               [this] { return play.conversation().players(); }, [this](const std::string& link) { open_link(link); }}};
    std::unique_ptr<FormOverlay> forms = make_form_overlay(play, kit);
    std::vector<Overlay*> overlays; ///< From the back to the front.
    DebugOverlay debug{play, kit};
    game::WindowReport window_report;
    StatusLine status;
    Screenshots screenshots;

    paint::List list;
    render::ListRenderer renderer;
    bool shows_chat = true;
    bool takes_text = false;
    bool text_would_be_leaked = false;
    bool wants_screenshot = false;
};

Screen::Screen(game::Play& play) : parts_(std::make_unique<Parts>(play)) {}

Screen::~Screen() = default;

bool Screen::is_modal() const {
    return parts_->modal();
}

const formspec::Form* Screen::form() const {
    return parts_->forms->form();
}

bool Screen::busy() const {
    return parts_->kit.busy();
}

void Screen::take(const SDL_Event& event, const game::ActionSet& actions) {
    Parts& parts = *parts_;
    if (std::exchange(parts.text_would_be_leaked, leaks_text(event)) && event.type == SDL_TEXTINPUT)
        return;
    Overlay* modal = parts.modal();
    const bool is_press = event.type == SDL_KEYDOWN || event.type == SDL_MOUSEBUTTONDOWN;
    const bool types_nothing = event.type == SDL_KEYDOWN && event.key.keysym.sym & SDLK_SCANCODE_MASK;
    if (is_press && actions.has(Action::screenshot) && (!modal || types_nothing))
        parts.wants_screenshot = true;
    else if (modal)
        modal->take(in_pixels(event), actions);
    else if (is_press && !actions.empty())
        parts.press(actions);
    parts.take_text_while_modal();
}

void Screen::show_notice(std::string_view text) {
    parts_->kit.notify(text);
}

void Screen::draw(const render::Frame& frame, const render::Counters& counters, double seconds) {
    Parts& parts = *parts_;
    const glm::ivec2 viewport = frame.camera.viewport;
    parts.kit.begin_frame(viewport, window_pixel_ratio());
    parts.window_report.advance(seconds, {viewport, parts.kit.density(), parts.venue.options.text.gui_scaling},
                                parts.kit.hud_scale(), parts.venue);
    for (const std::string& line : parts.play.conversation().take_lines())
        parts.add_to_chat(parts.kit.rich(line));
    for (std::string& line : parts.screenshots.take_news())
        parts.add_to_chat({std::move(line)});

    paint::List& list = parts.list;
    list.push_clip({{}, viewport});
    if (parts.play.hud().is_shown())
        paint_name_tags(list, parts.kit, parts.play.cast().name_tags());
    const float below_debug = parts.debug.paint(list, counters, seconds);
    const bool shows_chat = parts.shows_chat && parts.server_allows_chat();
    parts.chat.show_recent_at(shows_chat ? std::optional(below_debug) : std::nullopt);
    for (Overlay* overlay : parts.overlays)
        overlay->paint(list, frame, seconds);
    parts.status.paint(list, parts.kit, seconds);
    parts.renderer.draw(list, viewport);
    list.clear();

    parts.take_text_while_modal();
    if (std::exchange(parts.wants_screenshot, false))
        parts.screenshots.save(render::read_pixels(viewport),
                               platform::user_folder() / parts.venue.options.text.screenshot_path);
}

} // namespace welkin::ui
