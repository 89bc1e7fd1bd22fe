#include "record.h"

#include "game/scenery.h"
#include "launcher/installation.h"
#include "launcher/local_server.h"
#include "net/udp_transport.h"

#include <fmt/core.h>

#include <thread>

namespace welkin::bench {
namespace {

using namespace std::chrono_literals;

constexpr std::string_view generated = "The route is generated";

settings::Config server_settings() {
    return {{"fixed_map_seed", "1"},
            {"mg_name", "v7"},
            {"static_spawnpoint", "0,55,0"},
            {"time_speed", "0"},
            {"world_start_time", "12000"},
            {"creative_mode", "true"}, // The game then allows the minimap.
            {"enable_damage", "false"},
            {"enable_weather", "false"},
            {"default_privs", "interact, fly, noclip"},
            {"disable_anticheat", "true"},
            // The land is generated beforehand and sent quickly, so that slow machines record as much as fast ones.
            {"server_unload_unused_data_timeout", "3600"},
            {"max_simultaneous_block_sends_per_client", "200"},
            {"dedicated_server_step", "0.02"}};
}

/// It generates nearly all that can be seen from the route, and then logs `generated`.
void add_generating_mod(const std::filesystem::path& world, float length) {
    const std::filesystem::path mod = world / "worldmods/route";
    std::filesystem::create_directories(mod);
    platform::write_file(mod / "mod.conf", "name = route\n");
    platform::write_file(mod / "init.lua", fmt::format(R"(core.after(0, function()
        core.emerge_area(vector.new(-192, -112, -32), vector.new(207, 127, {} + 190), function(_, _, left)
            if left == 0 then core.log("action", "{}") end
        end)
    end))",
                                                       length, generated));
}

} // namespace

test::Recording record(Route route, int seconds) {
    const platform::ScratchFolder world;
    add_generating_mod(world.path(), northing(route, static_cast<float>(seconds)));
    launcher::LocalServer server({world.path(), launcher::find_game("minetest"), "owner", server_settings()});
    while (!server.is_listening() || server.log().find(generated) == std::string::npos)
        std::this_thread::sleep_for(100ms);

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
    // A server that has nothing to send rests for 2 seconds, so one quiet moment proves nothing.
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
