#pragma once

#include "game/scenery.h"
#include "render/canvas.h"
#include "render/renderer.h"

#include "support/pixels.h"
#include "testworld/plot.h"

#include <epoxy/gl.h>

#include <numbers>
#include <thread>

namespace welkin::test {

constexpr float quarter_turn = std::numbers::pi_v<float> / 2;
inline const glm::vec3 noon_light(0.96F, 0.96F, 1);

/// Draws a Plot, set down at any block of the world.
struct Studio {
    explicit Studio(const mesh::Options& options = {}, content::NodeTable nodes = test_nodes(),
                    const clouds::Options& clouds = {.enabled = false})
        : scenery({nullptr, appearance_of(std::move(nodes), options), game::new_library({})},
                  {.mesh = options, .clouds = clouds}, workers) {}

    void show(const Plot& plot, glm::ivec3 at_block = {}) {
        for (const glm::ivec3& block : plot.map.block_positions())
            scenery.terrain().set_block(block + at_block, *plot.map.block(block));
    }
    media::Image picture(double seconds = 0) {
        canvas.bind();
        for (bool ready = false; !ready;) {
            ready = !scenery.sky().loading();
            renderer.draw(scenery.advance(std::exchange(seconds, 0), viewpoint));
            ready = ready && scenery.terrain().settled();
            std::this_thread::yield();
        }
        EXPECT_EQ(glGetError(), GL_NO_ERROR);
        return canvas.read();
    }
    media::Pixel look(glm::dvec3 eye, float yaw = 0, float pitch = 0) {
        viewpoint.eye = eye;
        viewpoint.yaw = yaw;
        viewpoint.pitch = pitch;
        return center_of(picture());
    }
    media::Pixel look_down(glm::dvec3 eye) { return look(eye, 0, quarter_turn); }

    bool has_gl = (require_gl(), true);
    platform::Workers workers;
    game::Scenery scenery;
    render::Renderer renderer;
    render::Canvas canvas{{161, 101}};
    game::Viewpoint viewpoint{.viewport = canvas.size()};
};

inline int differing_pixels(const media::Image& a, const media::Image& b, int tolerance) {
    int count = 0;
    for (std::size_t index = 0; index < a.pixels.size(); ++index)
        count += !is_color(a.pixels[index], b.pixels[index], tolerance);
    return count;
}

} // namespace welkin::test
