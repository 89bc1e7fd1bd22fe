#include "testworld/plot.h"

#include <benchmark/benchmark.h>

#include <cmath>

namespace welkin::test {
namespace {

void mesh_block(benchmark::State& state, const Plot& plot) {
    mesh::Mesher mesher(appearance_of(test_nodes(), {.liquid_surface = mesh::LiquidSurface::lowered}));
    const world::Neighborhood blocks = plot.map.neighborhood({});
    for ([[maybe_unused]] auto turn : state)
        benchmark::DoNotOptimize(mesher.build({}, blocks));
    state.counters["quads"] = mesher.build({}, blocks).quads.size();
}

template <typename Build>
Plot plot_of(glm::ivec3 first, glm::ivec3 last, Build build) {
    Plot plot;
    world::for_each_position(first, last, [&](glm::ivec3 cell) { build(plot, cell); });
    return plot;
}

/// 16 x 16 x 16 of water in the open air, so that all six sides show.
Plot fluid_section(bool flowing) {
    return plot_of(glm::ivec3(0), glm::ivec3(15), [=](Plot& plot, glm::ivec3 cell) {
        plot.put(cell, flowing ? water_flow : water, flowing ? (cell.x + cell.z) % 8 : 0, 14 - (15 - cell.y) / 2);
    });
}

Plot hills() {
    return plot_of(glm::ivec3(-16), glm::ivec3(31), [](Plot& plot, glm::ivec3 cell) {
        const int height = 7 + static_cast<int>(4 * std::sin(cell.x * 0.4) + 3 * std::cos(cell.z * 0.3));
        if (cell.y <= height)
            plot.put(cell, cell.y == height ? dirt : stone);
        else if (cell.y == height + 1 && (cell.x * 7 + cell.z * 13) % 5 == 0)
            plot.put(cell, grass);
    });
}

Plot jumble(const std::vector<Id>& ids) {
    Plot plot;
    plot.scatter(glm::ivec3(-3), glm::ivec3(18), ids, 1);
    return plot;
}

Plot filled_with(Id id) {
    return plot_of(glm::ivec3(-16), glm::ivec3(31), [id](Plot& plot, glm::ivec3 cell) { plot.put(cell, id); });
}

BENCHMARK_CAPTURE(mesh_block, still_fluid_section, fluid_section(false))->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(mesh_block, flowing_fluid_section, fluid_section(true))->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(mesh_block, deep_sea, filled_with(water))->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(mesh_block, bedrock, filled_with(stone))->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(mesh_block, hills, hills())->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(mesh_block, forest, jumble({leaves, leaves, dirt, air, air}))->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(mesh_block, flooded_ruin, jumble({stair, slab, fence, stone, water, air}))
    ->Unit(benchmark::kMicrosecond);

} // namespace
} // namespace welkin::test
