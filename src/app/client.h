#pragma once

#include "app/visit.h"
#include "menu/main_menu.h"

namespace welkin::app {

/// Goes to and fro between the main menu and visits.
class Client {
public:
    explicit Client(Shell& shell);

    /// Waits for something to do, and does it. False once the player has quit.
    bool turn();
    bool is_in_menu() const { return !visit_; }
    bool is_in_world() const { return visit_ && has_arrived_; }

private:
    bool turn_menu();
    bool turn_visit(Visit& visit);
    void show_menu();

    Shell& shell_;
    menu::MainMenu menu_;
    std::optional<Visit> visit_;
    bool has_arrived_ = false;
    std::chrono::steady_clock::time_point left_at_;
    bool needs_drawing_ = true;
};

} // namespace welkin::app
