#include "media/library.h"
#include "platform/files.h"
#include "platform/window.h"
#include "platform/workers.h"
#include "render/canvas.h"
#include "render/sky/sky_renderer.h"
#include "scripting/sandbox.h"
#include "skyscape/skyscape.h"
#include "wire/writer.h"

#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include <thread>

namespace welkin {
namespace {

/// Lua that sets `layer` from its number, `i`.
constexpr const char* orbiting_sprite = R"(layer = {visual = "sprite", textures = {"welkin_moon.png"}, fog = true,
    orbit_axis = {x = i, y = 1, z = 0}, orbital_period = i, light = {[0] = "#100000", [0.5] = "#000010"},
    color = {by = "brightness", stops = {[0] = "black", [1] = {[0] = "red", [0.3] = "blue", [0.6] = "white"}}},
    opacity = {by = "age", stops = {[0] = 0.2, [1] = 1}, period = 2, blend = "smooth", smooth = 0.1}})";
constexpr const char* cloud_box = R"(local t = "welkin_moon.png"
    layer = {visual = "box", textures = {t, t, t, t, t, t}, angle = {x = 0, y = i, z = 0}})";
constexpr const char* opaque_box = R"(local t = "welkin_moon.png"
    layer = {visual = "box", textures = {t, t, t, t, t, t}, blending = "opaque"})";

/// The default sky, under `count` added layers.
class Sky {
public:
    explicit Sky(int count = 0, const char* layer = "") : skyscape(base_textures(), workers) {
        scripting::Sandbox sandbox(platform::data_folder() / "builtin/sky_layers/shared");
        const std::string source = fmt::format(R"(local import = ...
            local packet, records = import("packet"), {{}}
            for i = 1, {} do
                local layer {} layer.depth = i
                records[i] = packet.add(i, 0, packet.encode_layer(import("spec").check(layer)))
            end
            return "\137SKY\0" .. packet.join(records))",
                                               count, layer);
        skyscape.receive_hud_name(sandbox.run(source, "layers").as<std::string>());
        while (skyscape.loading())
            std::this_thread::yield();
    }

    platform::Workers workers;
    skyscape::Skyscape skyscape;

private:
    static std::shared_ptr<media::Library> base_textures() {
        auto library = std::make_shared<media::Library>();
        library->add_folder(platform::data_folder() / "client/textures", media::Priority::base);
        return library;
    }
};

void advance(benchmark::State& state) {
    Sky sky(static_cast<int>(state.range(0)), orbiting_sprite);
    sky::Inputs inputs;
    for ([[maybe_unused]] auto iteration : state) {
        inputs.time_of_day = sky::wrap(inputs.time_of_day + 1e-4, 1);
        benchmark::DoNotOptimize(&sky.skyscape.advance(0.016, inputs));
    }
}
BENCHMARK(advance)->Arg(0)->Arg(64)->Arg(256)->Unit(benchmark::kMicrosecond);

void set_sky(benchmark::State& state, bool changes) {
    Sky sky;
    std::uint32_t color = 0;
    for ([[maybe_unused]] auto iteration : state) {
        wire::Writer out;
        out.u32(0).string16("regular").u8(1).u32(0).u32(0).string16("default");
        color += changes ? 1 : 0;
        for (int entry = 0; entry < 7; ++entry)
            out.u32(color);
        sky.skyscape.receive_legacy(sky::LegacyPacket::sky, out.take());
        sky.skyscape.advance(0.016, {});
    }
}
BENCHMARK_CAPTURE(set_sky, unchanged, false)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(set_sky, changed, true)->Unit(benchmark::kMicrosecond);

/// Includes clearing the depth, either to the sky's or to a wall's.
void draw(benchmark::State& state, double time_of_day, int count, const char* layer, bool behind_wall) {
    static const platform::Window window({.offscreen = true});
    const render::Camera camera{.yaw = -1.5F, .pitch = -0.26F, .viewport = {1280, 720}};
    const render::Canvas canvas(camera.viewport);
    render::SkyRenderer renderer;
    Sky sky(count, layer);
    const render::SkyFrame& frame = sky.skyscape.advance(0, {.time_of_day = time_of_day});
    canvas.bind();
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    glClearDepth(behind_wall ? 0.5 : 1);
    const auto draw_frame = [&] {
        render::SkyRenderer::clear(frame);
        renderer.draw(frame, camera);
        glFinish();
    };
    draw_frame();
    for ([[maybe_unused]] auto iteration : state)
        draw_frame();
}

void in_all_threads(benchmark::internal::Benchmark* benchmark) {
    benchmark->MeasureProcessCPUTime()->UseRealTime()->Unit(benchmark::kMillisecond);
}
BENCHMARK_CAPTURE(draw, noon, 0.5, 0, "", false)->Apply(in_all_threads);
BENCHMARK_CAPTURE(draw, sunrise, 0.21, 0, "", false)->Apply(in_all_threads);
BENCHMARK_CAPTURE(draw, midnight, 0.0, 0, "", false)->Apply(in_all_threads);
BENCHMARK_CAPTURE(draw, skybox, 0.5, 1, opaque_box, false)->Apply(in_all_threads);
BENCHMARK_CAPTURE(draw, 16_boxes, 0.5, 16, cloud_box, false)->Apply(in_all_threads);
BENCHMARK_CAPTURE(draw, noon_behind_wall, 0.5, 0, "", true)->Apply(in_all_threads);
BENCHMARK_CAPTURE(draw, 16_boxes_behind_wall, 0.5, 16, cloud_box, true)->Apply(in_all_threads);
BENCHMARK_CAPTURE(draw, 16_sprites_behind_wall, 0.5, 16, orbiting_sprite, true)->Apply(in_all_threads);

} // namespace
} // namespace welkin
