#include "entities/looks/shapes.h"
#include "entities/looks/tailor.h"
#include "game/content.h"
#include "hud/minimap/cartographer.h"
#include "platform/workers.h"
#include "portrait/icon.h"
#include "portrait/turntable.h"
#include "render/camera.h"
#include "testworld/nodes.h"
#include "ui/hud/pictures.h"
#include "ui/hud/texts.h"
#include "ui/items/item_painter.h"
#include "ui/kit.h"

#include <benchmark/benchmark.h>

#include <cmath>

namespace welkin::test {
namespace {

/// From the stack to the pixels, at a slot's size.
void new_icon(benchmark::State& state, const char* node) {
    const auto items = std::make_shared<content::ItemTable>();
    items->items[node] = {content::ItemDefinition::Kind::node, node};
    entities::Tailor tailor(items, appearance_of(test_nodes()), std::make_shared<media::Library>(), {});
    for ([[maybe_unused]] auto turn : state)
        benchmark::DoNotOptimize(portrait::draw_icon(tailor.emblem({node}), glm::ivec2(state.range(0))));
}
BENCHMARK_CAPTURE(new_icon, cube, "stone")->Arg(48)->Arg(144)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(new_icon, fence, "fence")->Arg(48)->Unit(benchmark::kMicrosecond);

/// One frame's list for so many each of texts, bars of ten icons and stacks, none of which is new.
void steady_frame(benchmark::State& state) {
    platform::Workers workers;
    const game::Options options;
    const game::Content content{std::make_shared<content::ItemTable>(), appearance_of(test_nodes()),
                                game::new_library({})};
    ui::Kit kit(content, options, workers);
    const render::Camera camera{.viewport = {1280, 720}};
    const hud::Element bar{.text = "heart.png", .number = 20};
    std::vector<std::pair<hud::Element, content::ItemStack>> things;
    things.reserve(state.range(0));
    for (int index = 0; index < state.range(0); ++index)
        things.emplace_back(hud::Element{.position = {0.5F, 0.5F}, .text = "Line number " + std::to_string(index)},
                            content::ItemStack{"mod:item_" + std::to_string(index), index});
    paint::List list;
    for ([[maybe_unused]] auto turn : state) {
        kit.begin_frame(camera.viewport);
        list.clear();
        const ui::ScreenSpace screen(list, kit, camera);
        for (const auto& [text, stack] : things) {
            ui::paint_text(screen, text);
            ui::paint_statbar(screen, bar);
            kit.items().paint(list, {{}, {48, 48}}, stack);
        }
    }
}
BENCHMARK(steady_frame)->Arg(10)->Arg(100)->Unit(benchmark::kMicrosecond);

void model_picture(benchmark::State& state) {
    entities::Look look{entities::finished(entities::box_sides({10, 20, 10}, world::sides))};
    const auto skin =
        std::make_shared<entities::Texture>(entities::Texture{{media::Image({64, 32}, media::Pixel(255))}});
    for (const world::Side side : world::sides)
        look.parts.push_back({side, look.model->surfaces[side].indices, skin});
    const portrait::Turntable table(look);
    for ([[maybe_unused]] auto turn : state)
        benchmark::DoNotOptimize(table.picture({state.range(0) / 2, state.range(0)}, {{-10, 160}}));
}
BENCHMARK(model_picture)->Arg(300)->Arg(1200)->Unit(benchmark::kMicrosecond);

world::Map rolling_hills() {
    world::Map map;
    world::for_each_position({-16, -2, -16}, {16, 1, 16}, [&](glm::ivec3 block) {
        world::BlockNodes nodes;
        world::for_each_position({}, glm::ivec3(world::block_size - 1), [&](glm::ivec3 place) {
            const glm::vec3 at = block * world::block_size + place;
            nodes[world::index_in_block(place)] = {at.y < 12 * std::sin(at.x / 20) * std::cos(at.z / 30) ? dirt : air};
        });
        map.set_block(block, world::Block(nodes));
    });
    return map;
}

/// One frame of a player who runs in a circle, at 60 frames a second.
void minimap_frame(benchmark::State& state, hud::MinimapMode::Kind kind) {
    const world::Map map = rolling_hills();
    const auto appearance = appearance_of(test_nodes());
    hud::Cartographer cartographer(map, *appearance, {kind, static_cast<int>(state.range(0))}, true);
    double now = 0;
    for ([[maybe_unused]] auto turn : state) {
        now += 1.0 / 60;
        benchmark::DoNotOptimize(cartographer.chart(60.0 * glm::dvec3(std::sin(now / 10), 0, std::cos(now / 10)), now));
    }
}
BENCHMARK_CAPTURE(minimap_frame, surface, hud::MinimapMode::Kind::surface)->Arg(256)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(minimap_frame, radar, hud::MinimapMode::Kind::radar)->Arg(512)->Unit(benchmark::kMicrosecond);

/// The costliest step of any frame.
void minimap_picture(benchmark::State& state, bool is_radar) {
    const world::Map map = rolling_hills();
    const auto appearance = appearance_of(test_nodes());
    hud::Survey survey(map, *appearance, {is_radar, static_cast<int>(state.range(0)), 32});
    while (survey.update({})) {
    }
    for ([[maybe_unused]] auto turn : state)
        benchmark::DoNotOptimize(survey.picture());
}
BENCHMARK_CAPTURE(minimap_picture, surface, false)->Arg(256)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(minimap_picture, radar, true)->Arg(512)->Unit(benchmark::kMicrosecond);

} // namespace
} // namespace welkin::test
