#pragma once

#include <SDL_events.h>

#include <deque>

namespace welkin::ui {

/// Hands SDL's events to Dear ImGui, which sees only one state of the keys and buttons in each of its frames.
class GuiInput {
public:
    /// Needs ImGui's context.
    GuiInput();

    void push(const SDL_Event& event);
    /// Sets up ImGui's next frame, with at most one key or click. `density` is pixels to a unit of the pointer.
    void feed(float density);
    void unsettle();
    /// Whether everything has been fed, and has had the frames that it needs to take effect.
    bool is_settled() const { return events_.empty() && frames_to_settle_ == 0; }

private:
    std::deque<SDL_Event> events_;
    int frames_to_settle_;
};

} // namespace welkin::ui
