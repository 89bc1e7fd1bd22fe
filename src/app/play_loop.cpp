#include "app/play_loop.h"

#include "app/toggles.h"
#include "game/avatar/avatar.h"
#include "game/conversation.h"
#include "game/scenery.h"
#include "ui/layer_inspector.h"

#include <SDL_events.h>

namespace welkin::app {
namespace {

constexpr int joining_polls_per_second = 120;
/// For this long after an event, the pause menu gets the full rate of frames.
constexpr double seconds_of_attention = 0.3;
constexpr double seconds_until_dozing = 10;
constexpr double seconds_between_dozing_frames = 2;

bool is_escape(const SDL_Event& event) {
    return event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_ESCAPE && !event.key.repeat;
}

bool is_focus_loss(const SDL_Event& event) {
    return event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_LOST;
}

} // namespace

PlayLoop::PlayLoop(Shell& shell, game::Session& session, PlayOptions options)
    : shell_(shell), session_(session), options_(std::move(options)), input_(shell.store.settings()),
      settings_revision_(shell.store.revision()) {}

PlayLoop::~PlayLoop() {
    keep_options();
    input_.capture_mouse(false);
}

std::optional<Leaving> PlayLoop::turn() {
    const double seconds = wait_for_frame();
    seconds_since_event_ += seconds;
    if (shell_.take_events([this](const SDL_Event& event) { take(event); }))
        seconds_since_event_ = 0;
    if (shell_.must_quit())
        return Leaving::for_good;
    if (leaving_ || is_still())
        return leaving_;

    if (const render::Frame* frame = advance(seconds)) {
        if (!screen_)
            enter_world();
        draw(*frame, seconds);
    } else {
        shell_.show_progress(session_.progress(), seconds);
    }
    return leaving_;
}

bool PlayLoop::is_still() const {
    if (!is_paused() || seconds_since_event_ < seconds_of_attention || settings_revision_ != shell_.store.revision())
        return false;
    const game::Scenery& scenery = session_.play()->venue().scenery;
    return !scenery.restyling() && scenery.terrain().settled();
}

bool PlayLoop::is_dozing() const {
    // Who raises the background's frame rate means to watch it.
    const bool is_wanted = shell_.store.settings().fps_max_unfocused > settings::Settings::usual_fps_unfocused;
    return shell_.window.is_minimized() ||
           (!shell_.window.has_focus() && !is_wanted && seconds_since_event_ > seconds_until_dozing);
}

double PlayLoop::wait_for_frame() {
    const settings::Settings& settings = shell_.store.settings();
    if (!screen_)
        return shell_.clock.tick(joining_polls_per_second);
    if (is_still()) {
        Shell::wait_for_event();
        return shell_.clock.tick(settings.fps_max);
    }
    const bool is_watched =
        shell_.window.has_focus() && !(is_menu_open_ && seconds_since_event_ > seconds_of_attention);
    return shell_.clock.tick(is_watched ? settings.fps_max : std::min(settings.fps_max, settings.fps_max_unfocused));
}

void PlayLoop::take(const SDL_Event& event) {
    if (!screen_) {
        if (is_escape(event))
            leaving_ = Leaving::to_menu;
        return;
    }
    if (is_menu_open_ && menu_) {
        if (!menu_->take(event))
            shell_.take_in_menu(event);
        return;
    }
    if (is_focus_loss(event) && options_.set_paused && shell_.store.settings().pauses_unfocused)
        return set_menu_open(true);
    if (is_inspecting_ && shell_.gui.take(event))
        return;

    const bool was_modal = screen_->is_modal();
    screen_->take(event, input_.actions_of(event));
    if (!was_modal && is_escape(event) && !std::exchange(is_inspecting_, false))
        set_menu_open(true);
    else if (!was_modal)
        input_.take(event);
    update_capture();
}

void PlayLoop::enter_world() {
    game::Play& play = *session_.play();
    screen_.emplace(play);
    menu_.emplace(shell_.gui, shell_.widgets, shell_.store,
                  menu::PauseMenu::Offer{options_.set_paused ? nullptr : &play.password_change(), options_.account,
                                         options_.has_main_menu});
    // An input method would take the movement keys.
    SDL_StopTextInput();
    shell_.gui.set_keyboard_navigation(false);
    for (const std::string& line : options_.opening_lines)
        play.conversation().say(line);
}

void PlayLoop::set_menu_open(bool open) {
    is_menu_open_ = open;
    if (options_.set_paused)
        options_.set_paused(open);
    shell_.gui.set_keyboard_navigation(open);
    if (open && menu_) {
        keep_options();
        menu_->open();
        SDL_StartTextInput();
    } else if (screen_ && !screen_->is_modal()) {
        SDL_StopTextInput();
    }
    update_capture();
}

void PlayLoop::update_capture() {
    input_.capture_mouse(screen_ && !screen_->is_modal() && !is_inspecting_ && !is_menu_open_);
}

void PlayLoop::keep_options() {
    // A setting that the session has yet to hear of must not be undone.
    if (settings_revision_ != shell_.store.revision())
        return;
    settings::Settings settings = shell_.store.settings();
    settings.game = session_.options();
    shell_.store.replace(settings);
    settings_revision_ = shell_.store.revision();
}

const render::Frame* PlayLoop::advance(double seconds) {
    settings::Store& store = shell_.store;
    if (std::exchange(settings_revision_, store.revision()) != store.revision())
        session_.options() = store.settings().game_options(shell_.driver);
    game::Controls controls = input_.take_controls();
    controls.viewport = shell_.window.pixel_size();
    controls.focused = shell_.window.has_focus();
    controls.paused = is_paused();
    if (screen_) {
        is_inspecting_ ^= controls.pressed.has(game::Action::sky_inspector);
        for (const std::string& notice : apply_toggles(controls, session_.options(), session_.play()->venue()))
            screen_->show_notice(notice);
        if (controls.pressed.has(game::Action::zoom) && !session_.play()->avatar().can_zoom())
            screen_->show_notice("The game does not allow zooming now");
    }
    if (controls.pressed.has(game::Action::fullscreen)) {
        keep_options();
        shell_.toggle_fullscreen();
    }
    return session_.advance(seconds, controls);
}

void PlayLoop::draw(const render::Frame& frame, double seconds) {
    if (!screen_ || !menu_)
        return;
    seconds_undrawn_ += seconds;
    if (is_dozing() && seconds_undrawn_ < seconds_between_dozing_frames)
        return renderer_.take_meshes(frame);
    renderer_.draw(frame);
    screen_->draw(frame, renderer_.counters(), std::exchange(seconds_undrawn_, 0));
    menu_->poll();
    if (!is_menu_open_) {
        draw_inspector();
    } else if (const std::optional<menu::PauseMenu::Choice> choice = menu_->draw()) {
        if (choice == menu::PauseMenu::Choice::resume)
            set_menu_open(false);
        else
            leaving_ = choice == menu::PauseMenu::Choice::leave ? Leaving::to_menu : Leaving::for_good;
    }
    update_capture();
    shell_.window.present();
}

void PlayLoop::draw_inspector() {
    const game::Venue& venue = session_.play()->venue();
    // Layers colour the fog and light the world, so not just anyone may hide them.
    const bool may_filter = is_inspecting_ && venue.has_privilege("debug");
    if (!may_filter)
        venue.scenery.sky().filter() = {};
    if (is_inspecting_)
        shell_.gui.draw([&] { ui::draw_layer_inspector(venue.scenery.sky(), may_filter); });
}

} // namespace welkin::app
