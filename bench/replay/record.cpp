#include "record.h"

#include "game/scenery.h"
#include "launcher/installation.h"
#include "launcher/local_server.h"
#include "net/udp_transport.h"

#include <thread>

namespace welkin::bench {
namespace {

using namespace std::chrono_literals;

settings::Config server_settings() {
    return {{"fixed_map_seed", "20"},        {"mg_name", "v7"},
            {"static_spawnpoint", "0,55,0"}, {"time_speed", "0"},
            {"world_start_time", "12000"},   {"creative_mode", "true"}, // The game then allows the minimap.
            {"enable_damage", "false"},      {"default_privs", "interact, fly, noclip"},
            {"disable_anticheat", "true"}};
}

} // namespace

test::Recording record(Route route, int seconds) {
    const platform::ScratchFolder world;
    launcher::LocalServer server({world.path(), launcher::find_game("minetest"), "owner", server_settings()});
    while (!server.is_listening())
        std::this_thread::sleep_for(10ms);

    test::Recording recording;
    Flyer flyer(std::make_unique<test::Recorder>(net::connect_udp("127.0.0.1", server.port()), recording), route, {});
    const auto play_frame = [&](int progress) {
        const auto end = std::chrono::steady_clock::now() + 1.0s / frames_per_second;
        flyer.advance(progress);
        std::this_thread::sleep_until(end);
    };
    while (!flyer.play())
        play_frame(0);
    recording.emplace_back();
    // The server pauses while it generates, so one quiet moment proves nothing.
    for (int quiet = 0; quiet < 2 * frames_per_second; quiet = flyer.play()->settled() ? quiet + 1 : 0)
        play_frame(0);
    recording.emplace_back();
    for (int progress = 0; progress < seconds * frames_per_second; ++progress) {
        play_frame(progress);
        recording.emplace_back();
    }
    return recording;
}

} // namespace welkin::bench
