#include "app/flags.h"

#include <CLI/CLI.hpp>

namespace welkin::app {

std::variant<Flags, int> parse_flags(int count, const char* const* arguments) {
    Flags flags;
    CLI::App app("A Luanti client with a layered sky.", "welkin");
    app.set_version_flag("--version", "Welkin " WELKIN_VERSION);
    // A later flag wins, so that a wrapper's flags can be overridden.
    app.option_defaults()->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);

    app.add_flag("--go")->description("Join at once, which Welkin always does");
    auto* address = app.add_option("--address", flags.address, "The server to join");
    app.add_option("--port", flags.port, "Its port")->check(CLI::Range(1, 65535));
    app.add_option("--name", flags.name, "The player's name");
    auto* password =
        app.add_option("--password", flags.password, "The password, which other users can see in the process list");
    app.add_option("--password-file", flags.password_file, "A file whose first line is the password")
        ->excludes(password);

    auto* world = app.add_option("--world", flags.world, "Play the world in this folder, on a local server");
    auto* world_name = app.add_option("--worldname", flags.world_name, "Play the world of this name")->excludes(world);
    auto* game_id =
        app.add_option("--gameid", flags.game_id, "The game for a new world; alone, it also names the world");

    app.add_option("--config", flags.config, "The settings file");
    app.add_option("--logfile", flags.log_file, "Also write the log here; empty for nowhere");
    app.add_option("--say", flags.say, "Send this chat line or command after joining; may be repeated")
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll)
        ->allow_extra_args(false);
    app.add_option("--pictures", flags.pictures,
                   "With no window, save a picture in this folder after each --say, and leave");

    try {
        app.parse(count, arguments);
        if (flags.address && !flags.address->empty() && flags.is_local())
            throw CLI::ExcludesError(address->get_name(), (*world        ? world
                                                           : *world_name ? world_name
                                                                         : game_id)
                                                              ->get_name());
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : 2;
    }
    return flags;
}

} // namespace welkin::app
