#include "lights/tracker.h"
#include "testworld/plot.h"
#include "world/daylight.h"

#include <benchmark/benchmark.h>

#include <cmath>

namespace welkin::test {
namespace {

/// One frame of lights that circle over a pillared floor, 48 nodes a side: their shadows and all the lightmaps.
/// Drawing then costs the same for any number.
void moving_lights(benchmark::State& state, bool fine) {
    Plot plot;
    world::for_each_position({-16, 0, -16}, {31, 3, 31}, [&](glm::ivec3 cell) {
        if (cell.y == 0 || (cell.x % 7 == 0 && cell.z % 7 == 0))
            plot.put(cell, stone);
    });
    lights::Tracker tracker(test_nodes(), world::LightCurve().brightness, lights::Quality::fancy);
    std::vector<lights::Source> sources(state.range(0));
    lights::Lightmap lightmap;
    constexpr double frame_seconds = 1.0 / 60;
    double clock = 0;
    const auto play_frame = [&] {
        clock += frame_seconds;
        for (std::size_t key = 0; key < sources.size(); ++key) {
            const auto number = static_cast<double>(key);
            const glm::dvec3 center = glm::fract(number * glm::dvec3(0.7549, 0, 0.5698)) * 32.0 + glm::dvec3(-8, 2, -8);
            const double angle = number + 1.5 * clock;
            sources[key] = {key, center + 3.0 * glm::dvec3(std::cos(angle), 0, std::sin(angle)), {.level = 14}};
        }
        const lights::Field& field =
            tracker.advance(frame_seconds, plot.map, {}, sources, {}, [](glm::vec3, glm::vec3) { return true; });
        world::for_each_position({-1, 0, -1}, {1, 0, 1}, [&](glm::ivec3 block) {
            benchmark::DoNotOptimize(field.paint(block, glm::vec3(-0.5F), {15.5F, 3.5F, 15.5F}, fine, lightmap));
        });
    };
    play_frame(); // Only the first casts every shadow.
    for ([[maybe_unused]] auto turn : state)
        play_frame();
    state.SetComplexityN(state.range(0));
}

BENCHMARK_CAPTURE(moving_lights, far, false)
    ->RangeMultiplier(2)
    ->Range(64, 1024)
    ->Complexity()
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(moving_lights, near, true)
    ->RangeMultiplier(2)
    ->Range(64, 1024)
    ->Complexity()
    ->Unit(benchmark::kMillisecond);

} // namespace
} // namespace welkin::test
