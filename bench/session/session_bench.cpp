// Floods that a real local server sends. What counts is how long each takes, and its longest frame.

#include "game/entities/cast.h"
#include "net/udp_transport.h"
#include "support/files.h"
#include "testserver/visitor.h"

#include <benchmark/benchmark.h>
#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include <random>
#include <thread>

namespace welkin::test {
namespace {

using Clock = std::chrono::steady_clock;

/// The tests' game, with a mod of this Lua and of different textures from `flood_1.png` on.
class FloodServer {
public:
    FloodServer(const std::string& lua, std::int64_t textures, int side) {
        spdlog::set_level(spdlog::level::warn);
        const std::filesystem::path mod = world_ / "worldmods/flood";
        std::filesystem::create_directories(mod / "textures");
        platform::write_file(mod / "mod.conf", "name = flood\n");
        platform::write_file(mod / "init.lua", lua);
        std::minstd_rand random(side);
        media::Image image({side, side});
        for (int number = 1; number <= textures; ++number) {
            for (media::Pixel& pixel : image.pixels)
                pixel = media::Pixel(random() % 8 * 32, random() % 8 * 32, 99, 255);
            platform::write_file(mod / fmt::format("textures/flood_{}.png", number), media::encode_png(image));
        }
        server_.emplace(launcher::LocalGame{world_.path(),
                                            unittest_folder() / "session/game",
                                            "owner",
                                            {{"static_spawnpoint", "0,1,0"}, {"max_objects_per_block", "60000"}}});
        run("");
    }

    void run(const std::string& lua) {
        run_in_world(world_.path(), lua, [this] { return server_->is_listening(); });
    }
    std::unique_ptr<net::Transport> connect() const { return net::connect_udp("127.0.0.1", server_->port()); }

private:
    platform::ScratchFolder world_;
    std::optional<launcher::LocalServer> server_;
};

/// Plays at up to 60 frames a second.
void time_until(benchmark::State& state, Visitor& visitor, const std::function<bool()>& is_done) {
    const Clock::time_point start = Clock::now();
    std::chrono::duration<double, std::milli> longest{};
    double most_cpu_seconds = 0;
    for (bool done = false; !done;) {
        if (Clock::now() - start > std::chrono::minutes(2))
            return state.SkipWithError("it never finished");
        const Clock::time_point frame_start = Clock::now();
        const double cpu_start = platform::thread_cpu_seconds();
        done = visitor.step() && is_done();
        most_cpu_seconds = std::max(most_cpu_seconds, platform::thread_cpu_seconds() - cpu_start);
        longest = std::max<decltype(longest)>(longest, Clock::now() - frame_start);
        std::this_thread::sleep_until(frame_start + std::chrono::microseconds(16'667));
    }
    state.SetIterationTime(std::chrono::duration<double>(Clock::now() - start).count());
    state.counters["longest_frame_ms"] = longest.count();
    state.counters["most_cpu_in_a_frame_ms"] = 1000 * most_cpu_seconds;
}

/// To the first frame, with no cache. Each node has a texture file of its own.
void join_with_nodes(benchmark::State& state) {
    const FloodServer server(fmt::format("for i = 1, {} do core.register_node('flood:' .. i, "
                                         "{{tiles = {{'flood_' .. i .. '.png'}}}}) end",
                                         state.range()),
                             state.range(), 16);
    for ([[maybe_unused]] const auto turn : state) {
        Visitor visitor(server.connect(), {"ann"});
        time_until(state, visitor, [] { return true; });
    }
}

/// Until all are drawn. Each has a texture string of its own, of 256 x 256 pixels.
void entities_appear(benchmark::State& state) {
    FloodServer server("core.register_entity('flood:cube', {initial_properties = {static_save = false}})", 2, 256);
    Visitor visitor(server.connect(), {"ann"});
    const game::Play& play = visitor.enter();
    visitor.until([&] { return play.settled(); });
    const game::Wardrobe& wardrobe = play.cast().wardrobe();
    const std::size_t looks = wardrobe.size() + state.range();
    server.run(fmt::format(R"(for i = 1, {} do
        local texture = ('flood_1.png^(flood_2.png^[opacity:99)^[colorize:#%06x:99'):format(i * 4001)
        core.add_entity(vector.new(i % 20 - 10, 1 + i % 7, 14 + i % 11), 'flood:cube'):set_properties(
            {{visual = 'cube', textures = {{texture, texture, texture, texture, texture, texture}}}})
    end)",
                           state.range()));
    for ([[maybe_unused]] const auto turn : state)
        time_until(state, visitor, [&] { return wardrobe.size() >= looks && !wardrobe.busy(); });
}

void once(benchmark::internal::Benchmark* benchmark) {
    benchmark->Iterations(1)->UseManualTime()->MeasureProcessCPUTime()->Unit(benchmark::kMillisecond);
}

BENCHMARK(join_with_nodes)->Arg(800)->Arg(8000)->Apply(once);
BENCHMARK(entities_appear)->Arg(40)->Arg(400)->Apply(once);

} // namespace
} // namespace welkin::test
