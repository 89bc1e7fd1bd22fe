#include "platform/child_process.h"
#include "platform/files.h"
#include "preview/show.h"

#include <benchmark/benchmark.h>

#include <thread>

namespace welkin::preview {
namespace {

std::filesystem::path demo_sky(const std::string& name) {
    return platform::data_folder() / "games/skyshow/mods/skyshow/skies" / (name + ".lua");
}

/// The whole program, from its start to its files.
void command(benchmark::State& state, const char* sky, const std::vector<std::string>& flags) {
    const platform::ScratchFolder folder;
    std::vector<std::string> words{platform::data_folder() / "welkin", "preview", demo_sky(sky)};
    words.insert(words.end(), flags.begin(), flags.end());
    words.push_back(folder / "out.png");
    for ([[maybe_unused]] auto turn : state) {
        platform::ChildProcess child(words, folder / "log");
        while (!child.exit_status())
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        if (child.exit_status() != 0)
            return state.SkipWithError(platform::read_file(folder / "log").c_str());
    }
}

/// From a noticed save to the frame that shows it.
void reload(benchmark::State& state, const char* sky, bool with_media) {
    platform::Workers workers;
    Show show(SkyFile(demo_sky(sky)), open_sky(workers), {});
    show.restart();
    show.advance(0);
    for ([[maybe_unused]] auto turn : state) {
        if (with_media)
            show.forget_media();
        show.restart();
        benchmark::DoNotOptimize(show.advance(0));
    }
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
BENCHMARK(idle_frame)->Apply(in_milliseconds);

} // namespace
} // namespace welkin::preview
