#include "testserver/probe_server.h"

#include "support/files.h"

#include <thread>

namespace welkin::test {
namespace {

using namespace std::chrono_literals;

settings::Config with_test_defaults(settings::Config settings) {
    settings.insert({{"time_speed", "0"},
                     {"dedicated_server_step", "0.02"},
                     {"static_spawnpoint", "0,1,0"},
                     {"enable_damage", "false"},
                     // It undoes a teleport upwards that crosses the player's own report.
                     {"disable_anticheat", "true"},
                     {"default_privs", "interact, shout"}});
    return settings;
}

} // namespace

bool eventually(const std::function<bool()>& condition) {
    for (const auto deadline = std::chrono::steady_clock::now() + 40s; !condition(); std::this_thread::sleep_for(5ms))
        if (std::chrono::steady_clock::now() > deadline)
            return false;
    return true;
}

std::string run_in_world(const std::filesystem::path& world, const std::string& lua,
                         const std::function<bool()>& is_up) {
    std::filesystem::remove(world / "answer");
    platform::write_file(world / "draft", lua);
    std::filesystem::rename(world / "draft", world / "cue");
    if (!eventually([&] { return is_up() && std::filesystem::exists(world / "answer"); }))
        throw std::runtime_error("the server did not run: " + lua);
    return platform::read_file(world / "answer");
}

ProbeServer::ProbeServer(const settings::Config& settings, bool with_sky_mod)
    : server_(
          {world_.path(), unittest_folder() / "session/game", "owner", with_test_defaults(settings), with_sky_mod}) {
    run("");
}

std::string ProbeServer::run(const std::string& lua) {
    return run_in_world(world_.path(), lua, [this] { return server_.is_listening(); });
}

void ProbeServer::add_media(const std::string& name, std::string_view bytes, std::string_view options) {
    platform::write_file(world_ / name, bytes);
    run("assert(core.dynamic_add_media({filepath = core.get_worldpath() .. '/" + name + "', " + std::string(options) +
        "}, function() delivered = '" + name + "' end))");
}

} // namespace welkin::test
