#include "entities/batcher.h"
#include "entities/looks/shapes.h"
#include "entities/looks/tailor.h"
#include "entities/world.h"

#include "testworld/plot.h"

#include <benchmark/benchmark.h>

namespace welkin::entities {
namespace {

using namespace net::object;

/// Seven swinging boxes, as a player's model has.
media::Model walker(const std::string& /*file_name*/) {
    media::Model model{.surfaces = {{}}, .animations = {{"walk", 20}}};
    media::Surface& skin = model.surfaces[0];
    for (int joint = 0; joint < 7; ++joint) {
        model.joints.push_back({.parent = joint == 0 ? -1 : 0});
        model.animations[0].joints.push_back({joint, {}, {{0, 20}, {{1, 0, 0, 0}, {0.8F, 0.6F, 0, 0}}}});
        for (const media::Surface& side : box_sides({2, 6, 2}, world::sides).surfaces) {
            for (const std::uint32_t index : side.indices)
                skin.indices.push_back(skin.vertices.size() + index);
            for (const media::ModelVertex& corner : side.vertices)
                skin.vertices.push_back({corner.position + glm::vec3(joint, joint, 0),
                                         corner.normal,
                                         corner.uv,
                                         {},
                                         glm::u16vec4(joint),
                                         {1, 0, 0, 0}});
        }
    }
    return *finished(model);
}

Tailor new_tailor() {
    return {std::make_shared<content::ItemTable>(), test::appearance_of(test::test_nodes()),
            std::make_shared<media::Library>(), walker};
}

const Costume walker_costume{Visual::mesh, "walker", {"[fill:256x256:red^[fill:64x64:0,0:#0000"}};

/// All that the CPU does in one frame for mobs that walk on a floor.
void crowd(benchmark::State& state) {
    test::Plot plot;
    plot.fill({-16, 0, -16}, {31, 0, 31}, test::stone);
    const content::NodeTable nodes = test::test_nodes();
    const Look look = new_tailor().make(walker_costume);
    World world(plot.map, nodes, "ann");
    for (int id = 1; id <= state.range(0); ++id) {
        world.add(id);
        world.apply(id, Properties{.physical = true, .costume = walker_costume});
        world.apply(id, Move{{id % 30, 0.5F, id / 30 % 30}, {0.01F, 0, 0}, {0, -10, 0}});
        world.apply(id, PlayAnimation{{0, 20}});
        world.all().at(id).skeleton.set_model(look.model);
    }
    Batcher batcher;
    std::vector<Figure> figures;
    for ([[maybe_unused]] auto pass : state) {
        world.advance(1.0F / 60);
        figures.clear();
        for (auto& [id, object] : world.all())
            figures.push_back({&look, object.position - glm::dvec3(15, 6, -10),
                               object.scaled_axes() / model_units_per_node, object.skeleton.skin()});
        batcher.build(figures);
    }
    state.SetItemsProcessed(state.iterations() * state.range(0));
}
BENCHMARK(crowd)->Arg(30)->Arg(300)->Arg(3000)->Unit(benchmark::kMillisecond);

/// Their physics alone, two nodes apart on many floors or all in one heap.
void collisions(benchmark::State& state, float spacing) {
    test::Plot plot;
    for (int floor = 0; floor < 15; ++floor)
        plot.fill({-16, 3 * floor - 16, -16}, {31, 3 * floor - 16, 31}, test::stone);
    const content::NodeTable nodes = test::test_nodes();
    World world(plot.map, nodes, "ann");
    for (int id = 1; id <= state.range(0); ++id) {
        const glm::vec3 place =
            spacing * glm::vec3(1, 1.5F, 1) * glm::vec3(glm::ivec3(id % 22, id / 484, id / 22 % 22));
        world.add(id);
        world.apply(id, Properties{.physical = true});
        world.apply(id, Move{place - glm::vec3(14, 15.5F, 14), {0.001F, 0, 0}, {0, -10, 0}});
    }
    for ([[maybe_unused]] auto pass : state)
        world.advance(1.0F / 60);
    state.SetItemsProcessed(state.iterations() * state.range(0));
}
BENCHMARK_CAPTURE(collisions, apart, 2)->Arg(50)->Arg(5000)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(collisions, heaped, 0)->Arg(5000)->Unit(benchmark::kMillisecond);

void make_look(benchmark::State& state, const Costume& costume) {
    Tailor tailor = new_tailor();
    for ([[maybe_unused]] auto pass : state)
        benchmark::DoNotOptimize(tailor.make(costume));
}
BENCHMARK_CAPTURE(make_look, mesh, walker_costume)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(make_look, node, Costume{.visual = Visual::node, .node = test::stair})->Unit(benchmark::kMillisecond);

} // namespace
} // namespace welkin::entities
