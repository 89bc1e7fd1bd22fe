#pragma once

#include "app/play_loop.h"
#include "launcher/single_player.h"
#include "menu/destination.h"

namespace welkin::app {

/// One stay at a destination, from starting its server, if it is local, until that has saved.
class Visit {
public:
    /// It connects no sooner than `seconds_to_wait`.
    Visit(Shell& shell, menu::Destination destination, PlayOptions options, double seconds_to_wait = 0);

    /// Gives how the player left once all is over. Any other end throws then, with the reason in plain words.
    std::optional<Leaving> turn();
    bool has_arrived() const { return has_arrived_; }
    /// With the account as it now is.
    const menu::Destination& destination() const { return destination_; }

private:
    /// One turn of a wait that Escape may end.
    std::optional<Leaving> wait(std::string_view activity);
    std::optional<Leaving> begin();
    std::optional<Leaving> play();
    std::optional<Leaving> finish();

    Shell& shell_;
    menu::Destination destination_;
    PlayOptions options_;
    double seconds_to_wait_;
    bool has_connected_ = false;
    bool has_arrived_ = false;

    std::optional<launcher::SinglePlayer> local_;
    platform::Workers workers_;
    std::optional<game::Session> session_;
    std::optional<PlayLoop> loop_;
    std::optional<Leaving> leaving_;
    std::string failure_;
};

} // namespace welkin::app
