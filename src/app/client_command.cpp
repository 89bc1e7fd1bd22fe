#include "app/client_command.h"

#include "app/client.h"
#include "app/frame_clock.h"
#include "app/interrupt.h"
#include "app/open_settings.h"
#include "app/picture_run.h"
#include "launcher/installation.h"
#include "launcher/players.h"
#include "net/udp_transport.h"
#include "wire/text.h"

#include <spdlog/spdlog.h>

namespace welkin::app {
namespace {

std::string password_for(const Flags& flags) {
    if (!flags.password_file)
        return flags.password.value_or("");
    const std::string text = platform::read_file(*flags.password_file);
    const std::string_view lines = wire::without_byte_order_mark(text);
    return std::string(lines.substr(0, lines.find_first_of("\r\n")));
}

menu::Destination destination_for(const Flags& flags, const settings::Settings& settings) {
    menu::Destination destination{.account = {flags.name.value_or(""), password_for(flags)}};
    std::string& name = destination.account.name;
    if (flags.is_local()) {
        destination.world =
            flags.world ? *flags.world : launcher::world_named(flags.world_name.value_or(flags.game_id.value_or("")));
        if (flags.game_id)
            destination.game = launcher::find_game(*flags.game_id);
        if (name.empty())
            name = launcher::default_player(launcher::players_of(destination.world), settings.name);
        return destination;
    }
    destination.address = flags.address.value_or("").empty() ? settings.address : flags.address.value_or("");
    destination.port = flags.port.value_or(settings.port);
    if (name.empty())
        name = settings.name;
    if (name.empty())
        throw std::runtime_error("give a player's name with --name, or try the demo with --gameid skyshow");
    return destination;
}

void visit_for_pictures(const menu::Destination& destination, const settings::Settings& settings,
                        std::span<const std::string> lines, const std::filesystem::path& folder) {
    std::optional<launcher::SinglePlayer> local;
    if (destination.is_local())
        local.emplace(destination.world, destination.game, destination.account);
    for (FrameClock clock; local && !local->server().is_listening(); clock.tick(50))
        if (interrupted())
            return;
    platform::Workers workers;
    game::Session session(local ? local->connect() : net::connect_udp(destination.address, destination.port),
                          local ? local->account() : destination.account,
                          settings.game_options(render::describe_driver()), workers);
    try {
        take_pictures(session, settings, lines, folder);
    } catch (const net::Disconnected&) {
        if (local)
            spdlog::info("The local server's log ends:\n{}", local->server().log_tail());
        throw;
    }
}

} // namespace

void run_client(const Flags& flags) {
    settings::Store store = open_settings(flags);
    std::optional<menu::Destination> destination;
    if (flags.plays_at_once())
        destination = destination_for(flags, store.settings());
    if (!flags.pictures && !platform::has_display() && !std::getenv("SDL_VIDEODRIVER"))
        throw std::runtime_error("there is no display to open a window on; --pictures FOLDER needs none");

    platform::WindowOptions window_options = store.settings().window;
    window_options.offscreen = flags.pictures.has_value();
    platform::Window window(window_options);
    spdlog::info("Welkin " WELKIN_VERSION " on {}", render::describe_driver().name);
    if (flags.pictures && destination)
        return visit_for_pictures(*destination, store.settings(), flags.say, *flags.pictures);

    Shell shell(window, store);
    if (destination) {
        for (Visit visit(shell, *destination, {.opening_lines = flags.say}); !visit.turn();) {
        }
    } else {
        for (Client client(shell); client.turn();) {
        }
    }
    shell.remember_size();
}

} // namespace welkin::app
