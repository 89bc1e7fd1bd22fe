#include "clouds/deck.h"
#include "platform/window.h"
#include "render/canvas.h"
#include "render/renderer.h"

#include <benchmark/benchmark.h>
#include <epoxy/gl.h>

namespace welkin::clouds {
namespace {

/// Arguments: the radius in cells, and how many nodes the eye moves in a frame.
void describe_clouds(benchmark::State& state) {
    Deck deck({.radius = static_cast<int>(state.range(0)), .seed = 1});
    glm::dvec3 eye{};
    for ([[maybe_unused]] auto frame : state) {
        eye.x += static_cast<double>(state.range(1));
        deck.advance(0, {});
        benchmark::DoNotOptimize(deck.seen_from(eye));
    }
}
BENCHMARK(describe_clouds)->ArgsProduct({{12, Options::max_radius}, {0, cell_size}})->Unit(benchmark::kMicrosecond);

/// The argument is the density in percent. At 0, all that is left is a sky of one colour.
void draw_clouds(benchmark::State& state) {
    static const platform::Window window({.offscreen = true});
    Deck deck({.seed = 1});
    deck.advance(0, {.density = static_cast<float>(state.range(0)) / 100});
    const render::SkyFrame sky;
    const render::Frame frame{.camera = {.pitch = -0.44F, .viewport = {1280, 720}},
                              .sky = &sky,
                              .clouds = deck.seen_from({}),
                              .cloud_color = glm::vec4(0.9F),
                              .fog = render::Fog()};
    const render::Canvas canvas(frame.camera.viewport);
    render::Renderer renderer;
    canvas.bind();
    const auto draw_frame = [&] {
        renderer.draw(frame);
        glFinish();
    };
    draw_frame();
    for ([[maybe_unused]] auto iteration : state)
        draw_frame();
}
BENCHMARK(draw_clouds)->Arg(0)->Arg(40)->Arg(60)->Arg(100)->MeasureProcessCPUTime()->Unit(benchmark::kMillisecond);

} // namespace
} // namespace welkin::clouds
