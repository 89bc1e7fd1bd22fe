#pragma once

#include "game/content.h"
#include "platform/workers.h"
#include "render/canvas.h"
#include "render/ui/list_renderer.h"
#include "support/pixels.h"
#include "ui/kit.h"

namespace welkin::ui {

/// A Kit with no server, and a canvas to see its work on.
class Easel : public testing::Test {
protected:
    static constexpr glm::ivec2 size{400, 200};
    static constexpr float grey = 128;

    Easel() { kit.begin_frame(size); }

    void clear() {
        canvas.bind();
        glClearColor(grey / 255, grey / 255, grey / 255, 1);
        glClear(GL_COLOR_BUFFER_BIT);
    }

    /// Of the list over grey. It empties the list.
    media::Image picture() {
        clear();
        draw_calls = renderer.draw(list, size);
        list.clear();
        return canvas.read();
    }

    game::Content content{.library = std::make_shared<media::Library>()};
    game::Options options{.text = {.language = "de"}};
    platform::Workers workers;
    Kit kit{content, options, workers};
    render::Canvas canvas{(test::require_gl(), size)};
    render::ListRenderer renderer;
    paint::List list;
    std::size_t draw_calls = 0;
};

} // namespace welkin::ui
