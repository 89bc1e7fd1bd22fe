#include "world/ray.h"

#include "testworld/plot.h"

#include <benchmark/benchmark.h>
#include <glm/geometric.hpp>

namespace welkin::world {
namespace {

/// A miss is the worst case: the ray skims a floor for its whole length. A door's box overhangs by one node.
void skimming_ray(benchmark::State& state) {
    content::NodeTable nodes = test::test_nodes();
    const float top = 0.5F + static_cast<float>(state.range(1));
    nodes.define(99, {.name = "tall",
                      .selection_box = {content::NodeBox::Kind::fixed, {{glm::vec3(-0.5F), {0.5F, top, 0.5F}}}}});
    test::Plot plot;
    plot.fill({-16, 0, -16}, {31, 0, 31}, test::stone);
    const NodePointer pointer(plot.map, nodes);
    const Ray ray{{-15, 0.7, -15}, glm::normalize(glm::dvec3(1, 0.001, 0.8)), static_cast<double>(state.range(0))};
    const content::ItemDefinition hand;
    for ([[maybe_unused]] auto _ : state)
        benchmark::DoNotOptimize(pointer.cast(ray, hand));
}
BENCHMARK(skimming_ray)->ArgNames({"range", "overhang"})->ArgsProduct({{4, 50}, {0, 1, NodePointer::max_overhang}});

/// Done once for each stage of a dig.
void cracked_node(benchmark::State& state) {
    test::Plot plot;
    plot.fill({-16, 0, -16}, {31, 8, 31}, test::stone);
    mesh::Mesher mesher(test::appearance_of(test::test_nodes()));
    for ([[maybe_unused]] auto _ : state)
        benchmark::DoNotOptimize(mesher.build_node({8, 8, 8}, plot.map.neighborhood({})));
}
BENCHMARK(cracked_node);

} // namespace
} // namespace welkin::world
