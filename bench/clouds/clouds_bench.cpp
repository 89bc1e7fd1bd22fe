#include "clouds/deck.h"

#include <benchmark/benchmark.h>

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

} // namespace
} // namespace welkin::clouds
