#include "app/visit.h"

#include "game/log.h"
#include "net/udp_transport.h"

#include <SDL_events.h>
#include <fmt/core.h>

namespace welkin::app {
namespace {

constexpr int polls_per_second = 50;

} // namespace

Visit::Visit(Shell& shell, menu::Destination destination, PlayOptions options, double seconds_to_wait)
    : shell_(shell), destination_(std::move(destination)), options_(std::move(options)),
      seconds_to_wait_(seconds_to_wait) {
    options_.account = &destination_.account;
}

std::optional<Leaving> Visit::turn() {
    if (leaving_)
        return finish();
    try {
        leaving_ = loop_ ? play() : begin();
    } catch (const std::runtime_error& error) {
        failure_ = error.what();
        leaving_ = Leaving::to_menu;
    }
    if (leaving_) {
        // So that the server hears us leave.
        if (local_)
            local_->set_paused(false);
        loop_.reset();
        session_.reset();
    }
    return std::nullopt;
}

std::optional<Leaving> Visit::wait(std::string_view activity) {
    const double seconds = shell_.clock.tick(polls_per_second);
    seconds_to_wait_ -= std::min(seconds, 0.1);
    shell_.show_progress({activity}, seconds, !leaving_);
    bool gives_up = false;
    shell_.take_events(
        [&](const SDL_Event& event) { gives_up |= event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_ESCAPE; });
    if (shell_.must_quit())
        return Leaving::for_good;
    return gives_up ? std::optional(Leaving::to_menu) : std::nullopt;
}

std::optional<Leaving> Visit::begin() {
    if (destination_.is_local() && !local_) {
        launcher::SinglePlayer& local = local_.emplace(destination_.world, destination_.game, destination_.account);
        options_.set_paused = [&local](bool paused) { local.set_paused(paused); };
    }
    if (local_ ? !local_->server().is_listening() : seconds_to_wait_ > 0)
        return wait(local_ ? "Starting the server" : "Connecting");

    session_.emplace(local_ ? local_->connect() : net::connect_udp(destination_.address, destination_.port),
                     local_ ? local_->account() : destination_.account,
                     shell_.store.settings().game_options(shell_.driver), workers_);
    loop_.emplace(shell_, *session_, options_);
    has_connected_ = true;
    return std::nullopt;
}

std::optional<Leaving> Visit::play() {
    if (!loop_ || !session_)
        return std::nullopt;
    // Once the server has been asked, a new account may exist even if the visit then fails.
    if (session_->protocol() != 0 && destination_.account.is_new == true)
        destination_.account.is_new.reset();
    has_arrived_ |= loop_->screen() != nullptr;
    return loop_->turn();
}

std::optional<Leaving> Visit::finish() {
    if (local_ && !local_->stop()) {
        wait("Saving the world");
        return std::nullopt;
    }
    if (local_ && has_connected_) {
        const int status = local_->server().process().exit_status().value_or(0);
        if (failure_.empty() && status != 0)
            failure_ = fmt::format("the local server stopped with status {}", status);
        if (!failure_.empty())
            failure_ += "\n\nThe local server's log ends:\n" + local_->server().log_tail();
    }
    if (!failure_.empty())
        throw std::runtime_error(game::plain_text(failure_));
    return shell_.must_quit() ? Leaving::for_good : leaving_;
}

} // namespace welkin::app
