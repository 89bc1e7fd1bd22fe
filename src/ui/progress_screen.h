#pragma once

#include "game/text_options.h"
#include "render/ui/list_renderer.h"
#include "text/fonts.h"

namespace welkin::game {
struct Progress;
}

namespace welkin::ui {

/// Covers the window with what is being waited for, and a bar if it is known how far that has come. It tells the
/// player that Escape cancels, which is the caller's to do.
class ProgressScreen {
public:
    explicit ProgressScreen(game::TextOptions options) : options_(std::move(options)) {}

    void draw(glm::ivec2 viewport, const game::Progress& progress, bool can_cancel = true);

private:
    game::TextOptions options_;
    text::Fonts fonts_;
    render::ListRenderer renderer_;
};

} // namespace welkin::ui
