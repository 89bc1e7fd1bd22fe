#include "country.h"

#include "distant/landscape.h"
#include "game/scenery.h"
#include "platform/window.h"
#include "render/canvas.h"
#include "render/renderer.h"
#include "testworld/nodes.h"

#include <benchmark/benchmark.h>

#include <numbers>
#include <thread>

namespace welkin::test {
namespace {

constexpr int frames_per_lap = 900;
constexpr double lap_radius = 150;
constexpr double seconds_per_frame = 1.0 / 60;

/// Circles over a country that has been seen out to the distant range, looking ahead and a little down.
class Flight {
public:
    Flight(float distant_range, int height)
        : height_(height), scenery_({nullptr, appearance_of(test_nodes()), game::new_library({})},
                                    {.clouds = {.enabled = false}, .distant = {distant_range}}, workers_) {
        canvas_.bind();
        const auto reach = static_cast<float>(std::max(distant_range, game::View{}.range) + lap_radius);
        const int blocks = static_cast<int>(reach) / world::block_size + 2;
        for (int z = -blocks; z <= blocks; ++z)
            for (int x = -blocks; x <= blocks; ++x)
                if (x * x + z * z <= blocks * blocks)
                    for (auto& [position, block] : country_blocks(x, z))
                        scenery_.terrain().set_block(position, std::move(block));
        settle(0);
        scenery_.terrain().trim(0, {}, game::View{}.range + lap_radius);
        // So that the blocks are meshed beforehand. Distant regions still change level during the flight.
        for (int frame = 0; frame <= frames_per_lap; frame += frames_per_lap / 20)
            settle(frame);
    }

    /// Gives how many quads it drew.
    std::size_t draw(int frame) {
        const double angle = 2 * std::numbers::pi * frame / frames_per_lap;
        const glm::dvec2 place = lap_radius * glm::dvec2(std::cos(angle), std::sin(angle));
        const glm::dvec3 eye(place.x, std::max(country_height(place), 0) + height_, place.y);
        renderer_.draw(scenery_.advance(seconds_per_frame, {eye, static_cast<float>(angle), 0.2F, canvas_.size()}));
        glFinish();
        return renderer_.counters().quads;
    }

    std::size_t summary_bytes() const {
        return scenery_.terrain().distant() ? scenery_.terrain().distant()->bytes() : 0;
    }

private:
    void settle(int frame) {
        do {
            draw(frame);
            std::this_thread::sleep_for(std::chrono::milliseconds(5));
        } while (!scenery_.terrain().settled() || scenery_.sky().loading());
    }

    int height_;
    platform::Window window_{{.offscreen = true}};
    platform::Workers workers_;
    game::Scenery scenery_;
    render::Renderer renderer_;
    render::Canvas canvas_{{1280, 720}};
};

void frame(benchmark::State& state) {
    Flight flight(static_cast<float>(state.range(1)), static_cast<int>(state.range(0)));
    std::size_t quads = 0;
    int number = 0;
    for ([[maybe_unused]] auto turn : state)
        quads += flight.draw(number++);
    state.counters["quads"] = static_cast<double>(quads) / number;
    state.counters["summaries_mib"] = static_cast<double>(flight.summary_bytes()) / (1 << 20);
}
BENCHMARK(frame)
    ->ArgNames({"height", "distant_range"})
    ->Args({12, 0})
    ->Args({12, 1000})
    ->Args({60, 0})
    ->Args({60, 1000})
    ->Iterations(frames_per_lap)
    ->MeasureProcessCPUTime()
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);

/// What the workers do for each new block: its summary, those above it in the octree, and its mesh.
void take_in_block(benchmark::State& state) {
    const auto appearance = appearance_of(test_nodes());
    std::vector<std::pair<glm::ivec3, world::Block>> blocks;
    world::for_each_position({}, {15, 0, 15}, [&](glm::ivec3 column) {
        std::ranges::move(country_blocks(column.x, column.z), std::back_inserter(blocks));
    });
    while (state.KeepRunningBatch(std::ssize(blocks))) {
        distant::Landscape landscape(appearance);
        for (const auto& [position, block] : blocks)
            landscape.remember(position, block);
        while (!landscape.advance({.eye = {128, 40, 128}, .range = 1000, .max_bytes = 1 << 30}).complete) {
        }
    }
}
BENCHMARK(take_in_block)->Unit(benchmark::kMicrosecond);

} // namespace
} // namespace welkin::test
