#include "app/client.h"

#include "app/picture_run.h"
#include "app/play_loop.h"
#include "launcher/installation.h"
#include "launcher/local_server.h"
#include "net/udp_transport.h"
#include "wire/text.h"

#include <spdlog/spdlog.h>

namespace welkin::app {
namespace {

net::Account account_for(const Flags& flags, const settings::Settings& settings) {
    net::Account account{flags.name.value_or(settings.name), flags.password};
    if (flags.password_file) {
        const std::string text = platform::read_file(*flags.password_file);
        const std::string_view lines = wire::without_byte_order_mark(text);
        account.password = lines.substr(0, lines.find_first_of("\r\n"));
    }
    if (account.name.empty() && !flags.is_local())
        throw std::runtime_error("give a player's name with --name, or try the demo with --gameid skyshow");
    return account;
}

launcher::LocalGame local_game(const Flags& flags, const std::string& player_name) {
    launcher::LocalGame local{.player_name = player_name};
    local.world =
        flags.world ? *flags.world : launcher::world_named(flags.world_name ? *flags.world_name : *flags.game_id);
    if (flags.game_id)
        local.game = launcher::find_game(*flags.game_id);
    return local;
}

} // namespace

settings::Settings load_settings(const Flags& flags) {
    const std::filesystem::path file = flags.config.value_or(platform::user_folder() / "welkin.conf");
    if (!flags.config && !std::filesystem::exists(file))
        return {};
    std::vector<std::string> problems;
    settings::Settings settings = settings::read_settings(settings::parse_config(platform::read_file(file)), problems);
    for (const std::string& problem : problems)
        spdlog::warn("{}: {}", file.string(), problem);
    return settings;
}

void run_client(const Flags& flags) {
    const settings::Settings settings = load_settings(flags);
    net::Account account = account_for(flags, settings);
    platform::WindowOptions window_options = settings.window;
    window_options.offscreen = flags.pictures.has_value();
    if (!flags.pictures && !platform::has_display() && !std::getenv("SDL_VIDEODRIVER"))
        throw std::runtime_error("there is no display to open a window on; --pictures FOLDER needs none");

    std::optional<launcher::LocalServer> server;
    if (flags.is_local()) {
        const bool is_default_player = account.name.empty() && account.password.empty();
        if (account.name.empty())
            account.name = "player";
        const launcher::LocalGame local = local_game(flags, account.name);
        server.emplace(local);
        if (is_default_player)
            account.password = launcher::kept_password(local.world);
    }
    platform::Window window(window_options);
    const render::Driver driver = render::describe_driver();
    spdlog::info("Welkin " WELKIN_VERSION " on {}", driver.name);
    if (server && !wait_in_window(window, "Starting the server", [&] { return server->is_listening(); }))
        return;

    const std::string address = flags.address.value_or("").empty() ? settings.address : *flags.address;
    platform::Workers workers;
    game::Session session(server ? net::connect_udp("127.0.0.1", server->port())
                                 : net::connect_udp(address, flags.port.value_or(settings.port)),
                          account, settings.game_options(driver), workers);
    try {
        if (flags.pictures)
            take_pictures(session, settings, flags.say, *flags.pictures);
        else
            play_in_window(window, session, settings, flags.say);
    } catch (const net::Disconnected&) {
        if (server)
            spdlog::info("The local server's log ends:\n{}", server->log_tail());
        throw;
    }
}

} // namespace welkin::app
