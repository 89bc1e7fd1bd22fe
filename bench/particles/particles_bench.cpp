#include "particles/portrayal.h"
#include "particles/swarm.h"

#include "testworld/plot.h"

#include <benchmark/benchmark.h>
#include <glm/ext/matrix_clip_space.hpp>

namespace welkin::particles {
namespace {

/// One frame of so many particles falling onto a floor, all in view: their motion, light and sprites.
void frame(benchmark::State& state, Traits traits, std::uint8_t alpha) {
    const auto appearance = test::appearance_of(test::test_nodes());
    test::Plot plot;
    plot.fill({-16, 0, -16}, {31, 0, 31}, test::stone);
    Atlas atlas;
    Swarm swarm(*appearance, atlas);
    const Range<glm::vec3> place{{-10, 1, 10}, {10, 12, 30}};
    const Range<glm::vec3> fall{{0, -9, 0}, {0, -9, 0}};
    const Range<float> life{1, 2};
    swarm.add({.amount = static_cast<int>(state.range(0) * 2 / 3),
               .seconds = 0,
               .position = {{}, place, place},
               .velocity = {{}, fall, fall},
               .lifetime = {{}, life, life},
               .traits = traits,
               .textures = {{"drop"}}});
    atlas.place(*atlas.take_wanted(), Artwork(media::Image({8, 8}, {255, 255, 255, alpha})));

    const Surroundings surroundings{plot.map, appearance->nodes()};
    const Viewer viewer{{0, 0, -10}, {1, 0, 0}, {0, 1, 0}, {glm::perspectiveLH_NO(2.0F, 1.0F, 0.1F, 100.0F), 100}};
    const world::LightCurve curve;
    Portrayal portrayal;
    constexpr double step = 1.0 / 60;
    for (int warming = 0; warming < 120; ++warming)
        swarm.advance(step, surroundings);
    for ([[maybe_unused]] auto _ : state) {
        swarm.advance(step, surroundings);
        benchmark::DoNotOptimize(&portrayal.of(swarm.particles(), viewer, {plot.map, appearance->nodes(), curve}));
    }
    state.counters["particles"] = static_cast<double>(swarm.particles().size());
}

BENCHMARK_CAPTURE(frame, cutout, Traits{}, 255)->Arg(50)->Arg(5000)->Arg(30'000);
BENCHMARK_CAPTURE(frame, blended, Traits{}, 128)->Arg(50)->Arg(5000)->Arg(30'000);
BENCHMARK_CAPTURE(frame, colliding, Traits{.collides = true}, 255)->Arg(50)->Arg(5000)->Arg(30'000);

} // namespace
} // namespace welkin::particles
