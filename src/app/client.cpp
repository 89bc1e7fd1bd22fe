#include "app/client.h"

#include <SDL_events.h>
#include <spdlog/spdlog.h>

namespace welkin::app {
namespace {

/// A quicker return under the same name can crash a game's mods.
constexpr std::chrono::duration<double> time_between_visits = std::chrono::seconds(1);

} // namespace

Client::Client(Shell& shell) : shell_(shell), menu_(shell.gui, shell.widgets, shell.store) {
    show_menu();
}

bool Client::turn() {
    return visit_ ? turn_visit(*visit_) : turn_menu();
}

void Client::show_menu() {
    visit_.reset();
    needs_drawing_ = true;
    shell_.gui.set_keyboard_navigation(true);
    SDL_StartTextInput();
}

bool Client::turn_menu() {
    if (!needs_drawing_)
        Shell::wait_for_event();
    shell_.clock.tick(shell_.store.settings().fps_max);
    const int revision = shell_.store.revision();
    needs_drawing_ |= shell_.take_events([this](const SDL_Event& event) {
        if (!menu_.take(event))
            shell_.take_in_menu(event);
    });
    if (!needs_drawing_ && !menu_.is_busy())
        return !shell_.must_quit();

    std::optional<menu::Destination> destination = menu_.draw();
    shell_.window.present();
    // A new scale shows only in the next drawing.
    needs_drawing_ = revision != shell_.store.revision();
    if (destination) {
        has_arrived_ = false;
        visit_.emplace(shell_, std::move(*destination), PlayOptions{.has_main_menu = true},
                       (left_at_ + time_between_visits - std::chrono::steady_clock::now()) / std::chrono::seconds(1));
    }
    return !shell_.must_quit() && !menu_.wants_to_quit();
}

bool Client::turn_visit(Visit& visit) {
    std::string failure;
    try {
        const std::optional<Leaving> leaving = visit.turn();
        if (visit.has_arrived() && !std::exchange(has_arrived_, true))
            menu_.note_arrival(visit.destination());
        if (leaving != Leaving::to_menu)
            return !leaving;
    } catch (const std::runtime_error& error) {
        failure = error.what();
        spdlog::error("{}", failure);
    }
    menu_.note_return(visit.destination(), failure);
    left_at_ = std::chrono::steady_clock::now();
    show_menu();
    return true;
}

} // namespace welkin::app
