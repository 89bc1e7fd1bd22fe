#include "platform/child_process.h"
#include "platform/files.h"
#include "preview/show.h"
#include "structure/saved_files.h"

#include <benchmark/benchmark.h>

#include <cmath>
#include <thread>

namespace welkin::preview {
namespace {

std::filesystem::path demo_sky(const std::string& name) {
    return platform::data_folder() / "games/skyshow/mods/skyshow/skies" / (name + ".lua");
}

/// The whole program, from its start to its files.
void run_preview(benchmark::State& state, const std::filesystem::path& subject, const std::vector<std::string>& flags) {
    const platform::ScratchFolder folder;
    std::vector<std::string> words{platform::data_folder() / "welkin", "preview", subject};
    words.insert(words.end(), flags.begin(), flags.end());
    words.push_back(folder / "out.png");
    for ([[maybe_unused]] auto turn : state) {
        platform::ChildProcess child(words, folder / "log",
                                     {{"XDG_CACHE_HOME", platform::data_folder() / "bench_cache"}});
        while (!child.exit_status())
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        if (child.exit_status() != 0)
            return state.SkipWithError(platform::read_file(folder / "log").c_str());
    }
}

void command(benchmark::State& state, const char* sky, const std::vector<std::string>& flags) {
    run_preview(state, demo_sky(sky), flags);
}

/// A picture of a cube of Minetest Game's nodes: hills under water, with storeys of pillared halls and lamps. The first
/// run in a build folder also reads the game.
void schematic(benchmark::State& state) {
    const auto side = static_cast<int>(state.range());
    const test::Names names{"air", "default:stone", "default:water_source", "default:wood", "default:meselamp"};
    std::vector<world::Node> nodes;
    world::for_each_position({}, glm::ivec3(side - 1), [&](glm::ivec3 at) {
        const double ground = side / 4.0 + 9 * std::sin(at.x / 13.0) * std::cos(at.z / 17.0);
        const bool is_pillar = at.x % 8 == 0 && at.z % 8 == 0;
        const bool is_floor = at.y % 8 == 0 && (at.x / 24 + at.z / 24) % 2 == 0;
        const int name = at.y < ground ? 1 : at.y < side / 4 ? 2 : is_floor ? 3 + is_pillar : 3 * is_pillar;
        nodes.push_back({static_cast<content::ContentId>(name), 127});
    });
    const platform::ScratchFolder folder;
    platform::write_file(folder / "halls.mts", test::schematic_file(glm::ivec3(side), names, nodes));
    run_preview(state, folder / "halls.mts", {"--game", "minetest", "--out"});
}

/// From a noticed save to the frame that shows it.
void time_reloads(benchmark::State& state, const std::filesystem::path& sky, bool with_media) {
    platform::Workers workers;
    Show show(SkyFile(sky), open_sky(workers), {});
    show.restart();
    show.advance(0);
    for ([[maybe_unused]] auto turn : state) {
        if (with_media)
            show.forget_media();
        show.restart();
        benchmark::DoNotOptimize(show.advance(0));
    }
}

void reload(benchmark::State& state, const char* sky, bool with_media) {
    time_reloads(state, demo_sky(sky), with_media);
}

void reload_layers(benchmark::State& state) {
    const platform::ScratchFolder folder;
    platform::write_file(folder / "sky.lua", "for i = 1, " + std::to_string(state.range()) + R"( do
        player:add_sky_layer({visual = "sprite", textures = {("[fill:64x64:#%06x"):format(i * 4001)}, size = 0.1,
            angle = vector.new(i, i / 7, 0), opacity = {by = "sun_time", stops = {[0.2] = 1, [0.8] = 0.5}}})
    end)");
    time_reloads(state, folder / "sky.lua", false);
}

/// What the window does in a frame besides drawing, when it is time to look for saves.
void idle_frame(benchmark::State& state) {
    platform::Workers workers;
    Show show(SkyFile(demo_sky("planet")), open_sky(workers), {});
    show.restart();
    show.advance(0);
    for ([[maybe_unused]] auto turn : state) {
        benchmark::DoNotOptimize(show.files_changed());
        benchmark::DoNotOptimize(show.advance(1.0 / 60));
    }
}

void in_milliseconds(benchmark::internal::Benchmark* benchmark) {
    benchmark->Unit(benchmark::kMillisecond)->UseRealTime();
}

BENCHMARK_CAPTURE(command, start_up, "default", {"--size", "16", "--out"})->Apply(in_milliseconds);
BENCHMARK_CAPTURE(command, picture, "planet", {"--out"})->Apply(in_milliseconds);
BENCHMARK_CAPTURE(command, sheet, "planet", {"--sheet", "--out"})->Apply(in_milliseconds);
BENCHMARK_CAPTURE(command, panorama, "planet", {"--panorama", "--out"})->Apply(in_milliseconds);
BENCHMARK_CAPTURE(command, bake, "planet", {"--bake"})->Apply(in_milliseconds);
BENCHMARK_CAPTURE(reload, lua_of_default, "default", false)->Apply(in_milliseconds);
BENCHMARK_CAPTURE(reload, lua_of_planet, "planet", false)->Apply(in_milliseconds);
BENCHMARK_CAPTURE(reload, media_of_planet, "planet", true)->Apply(in_milliseconds);
BENCHMARK(reload_layers)->Arg(25)->Arg(250)->Apply(in_milliseconds);
BENCHMARK(schematic)->Arg(119)->Arg(256)->Apply(in_milliseconds);
BENCHMARK(idle_frame)->Apply(in_milliseconds);

} // namespace
} // namespace welkin::preview
