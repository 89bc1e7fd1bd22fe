// The mod in fix_light/ times a Luanti server on the same nodes.
#include "world/light/full_pass.h"
#include "world/light/relighter.h"

#include <benchmark/benchmark.h>

namespace welkin::world {
namespace {

enum : content::ContentId { stone, lamp };
constexpr int hall_size = 32;

content::NodeTable hall_nodes() {
    content::NodeTable nodes;
    nodes.define(stone, {.name = "stone"});
    nodes.define(lamp, {.name = "lamp", .stores_light = true, .passes_light = true, .light_source = 14});
    return nodes;
}

/// Halls of 32 nodes a side, each with a floor and 16 lamps. A floor has a well, so that the sun reaches all storeys.
NodeGrid halls(int side, bool roofed) {
    NodeGrid grid(glm::ivec3(side), {content::air_id});
    for_each_position({}, grid.size() - 1, [&](glm::ivec3 position) {
        const glm::ivec3 place = position % hall_size;
        const bool well = place.x < 2 && place.z < 2;
        if ((place.y == 0 && !well) || (roofed && place.y == hall_size - 1))
            grid[position] = {stone};
        else if (place.x % 8 == 4 && place.z % 8 == 4 && place.y == hall_size / 2)
            grid[position] = {lamp};
    });
    return grid;
}

void full_pass(benchmark::State& state, bool roofed) {
    const LightTable table(hall_nodes());
    NodeGrid grid = halls(state.range(0), roofed);
    for ([[maybe_unused]] auto round : state)
        light_all(grid, table);
    state.SetItemsProcessed(state.iterations() * state.range(0) * state.range(0) * state.range(0));
}
BENCHMARK_CAPTURE(full_pass, roofed, true)->RangeMultiplier(2)->Range(32, 256)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(full_pass, open, false)->RangeMultiplier(2)->Range(32, 256)->Unit(benchmark::kMicrosecond);

void place_and_dig(benchmark::State& state, content::ContentId content, bool roofed) {
    const content::NodeTable nodes = hall_nodes();
    NodeGrid grid = halls(hall_size, roofed);
    light_all(grid, LightTable(nodes));
    Map map;
    for_each_position({}, block_around(grid.size() - 1),
                      [&](glm::ivec3 block) { map.set_block(block, Block(Node{})); });
    for_each_position({}, grid.size() - 1, [&](glm::ivec3 position) { map.set_node(position, grid[position]); });
    Relighter relighter(nodes);
    for ([[maybe_unused]] auto round : state) {
        relighter.set_node(map, {16, 6, 16}, {content});
        relighter.set_node(map, {16, 6, 16}, {content::air_id});
    }
}
BENCHMARK_CAPTURE(place_and_dig, lamp_roofed, lamp, true)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(place_and_dig, stone_open, stone, false)->Unit(benchmark::kMicrosecond);

} // namespace
} // namespace welkin::world
