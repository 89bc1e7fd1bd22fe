#include "app/flags.h"

#include "media/image.h"
#include "preview/moment.h"
#include "settings/config_file.h"
#include "structure/loading.h"

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include <charconv>

namespace welkin::app {
namespace {

constexpr int max_side = 8192;
constexpr double max_seconds = 3600;

/// Empty unless all of the text is one number within the range.
template <typename Number>
std::optional<Number> number_in(std::string_view text, Number least, Number most) {
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    const bool good = error == std::errc() && end == text.data() + text.size() && number >= least && number <= most;
    return good ? std::optional(number) : std::nullopt;
}

/// CLI::Range lets "nan" through.
CLI::Validator between(double least, double most) {
    return {[=](const std::string& text) {
                return number_in(text, least, most)
                           ? ""
                           : fmt::format("expected a number from {} to {}, got {}", least, most, text);
            },
            ""};
}

double parse_time(std::string_view text) {
    if (const std::size_t colon = text.find(':'); colon != std::string_view::npos) {
        const std::optional<int> hour = number_in(text.substr(0, colon), 0, 23);
        if (const std::optional<int> minute = number_in(text.substr(colon + 1), 0, 59); hour && minute)
            return (*hour * 60 + *minute) / (24.0 * 60);
    } else if (const std::optional<double> share = number_in(text, 0.0, 1.0)) {
        return *share == 1 ? 0 : *share;
    }
    throw CLI::ValidationError("--time", fmt::format("expected 0 to 1, or a time such as 18:30, got {}", text));
}

glm::ivec2 parse_size(std::string_view text) {
    const std::size_t cross = text.find('x');
    const std::optional<int> width = number_in(text.substr(0, cross), 1, max_side);
    const std::optional<int> height =
        cross == std::string_view::npos ? width : number_in(text.substr(cross + 1), 1, max_side);
    if (!width || !height || *width * *height > media::max_image_pixels)
        throw CLI::ValidationError(
            "--size", fmt::format("expected a size such as 640x360, of at most {} a side and {} pixels, got {}",
                                  max_side, media::max_image_pixels, text));
    return {*width, *height};
}

/// Also as Luanti prints a position: "(1.5, -2, 3)".
glm::ivec3 parse_position(const std::string& text) {
    constexpr double limit = structure::Subject::max_coordinate;
    const std::vector<std::string> parts = CLI::detail::split(CLI::detail::trim_copy(text, "() "), ',');
    glm::dvec3 point;
    for (int axis = 0; axis < 3; ++axis) {
        const std::optional<double> number =
            parts.size() == 3 ? number_in(settings::trimmed(parts[axis]), -limit, limit) : std::nullopt;
        if (!number)
            throw CLI::ValidationError("--at", fmt::format("expected x,y,z, each within {} of 0, got {}", limit, text));
        point[axis] = *number;
    }
    return world::node_around(point);
}

void check_subject(const PreviewFlags& flags) {
    const bool is_structure = structure::is_structure(flags.file);
    if ((flags.at || flags.radius) && !std::filesystem::is_directory(flags.file))
        throw CLI::ValidationError(flags.at ? "--at" : "--radius",
                                   "it is for a world, and there is no folder " + flags.file.string());
    if ((flags.sky || !flags.game.empty()) && !is_structure)
        throw CLI::ValidationError(flags.sky ? "--sky" : "--game", "it is for an .mts file or a world's folder");
    if (flags.height != 0 && is_structure)
        throw CLI::ValidationError("--height", "the camera circles a structure; use --pitch");
}

void check_pictures(const PreviewFlags& flags) {
    if (flags.out && CLI::detail::to_lower(flags.out->extension()) != ".png")
        throw CLI::ValidationError("--out", "the name must end in .png");
    if (flags.bake && flags.size && flags.size->x != flags.size->y)
        throw CLI::ValidationError("--size", "a skybox's faces are square");
    if (flags.seconds && !flags.out && !flags.bake)
        throw CLI::RequiresError("--seconds", "--out or --bake");
}

CLI::App* add_preview(CLI::App& app, PreviewFlags& flags) {
    CLI::App& command =
        *app.add_subcommand("preview", "Show a sky file, a schematic or a saved world, or save pictures of it");
    const auto repeatable = [](CLI::Option* option) {
        return option->multi_option_policy(CLI::MultiOptionPolicy::TakeAll)->allow_extra_args(false);
    };
    command.add_option("file", flags.file, "A Lua file that returns or adds layers, an .mts file, or a world's folder")
        ->required();
    command.add_option("--game", flags.game, "The folder or id of the game whose nodes a structure is made of");
    command.add_option("--sky", flags.sky, "The sky file to show a structure under");
    command.add_option_function<std::string>(
        "--at", [&](const std::string& text) { flags.at = parse_position(text); },
        "x,y,z: the middle of what to show of a world");
    command.add_option("--radius", flags.radius, "How many nodes to show on each side of that")
        ->check(CLI::Range(0, structure::Subject::max_radius));
    repeatable(command.add_option("--media", flags.media, "A folder with other mods' textures and models"))
        ->check(CLI::ExistingDirectory);
    repeatable(command.add_option("--say", flags.say, "Run one of the file's chat commands"));

    auto* time = command.add_option_function<std::string>(
        "--time", [&](const std::string& text) { flags.time_of_day = parse_time(text); },
        "The time of day: 0 to 1, or HH:MM");
    command.add_option("--day", flags.day, "The day count")->check(between(0, preview::max_day));
    command.add_option("--height", flags.height, "The camera's Y")
        ->check(between(preview::min_height, preview::max_height));
    command.add_option("--yaw", flags.yaw, "Degrees: 0 is north, 90 west")->check(between(-360, 360));
    command.add_option("--pitch", flags.pitch, "Degrees above the horizon")->check(between(-90, 90));
    command.add_option("--fov", flags.fov, "Degrees, as in Luanti's settings")
        ->check(between(preview::min_fov_degrees, preview::max_fov_degrees));
    command.add_option_function<std::string>(
        "--size", [&](const std::string& text) { flags.size = parse_size(text); },
        "WIDTHxHEIGHT of the window or picture, a sheet's cell, or a skybox's face");

    auto* out = command.add_option("--out", flags.out, "With no window, save a PNG picture here");
    auto* sheet =
        command.add_flag("--sheet", flags.sheet, "Make it show each hour of a day")->needs(out)->excludes(time);
    command.add_flag("--panorama", flags.panorama, "Make it show the whole sphere")->needs(out)->excludes(sheet);
    command.add_option("--bake", flags.bake, "With no window, save six skybox faces in this folder")->excludes(out);
    command
        .add_option("--seconds", flags.seconds,
                    "Run the file this long first; by default, until its fades and timers end")
        ->check(between(0, max_seconds));
    return command.callback([&] {
        check_subject(flags);
        check_pictures(flags);
    });
}

} // namespace

std::variant<Flags, int> parse_flags(int count, const char* const* arguments) {
    Flags flags;
    CLI::App app("A Luanti client with a layered sky.", "welkin");
    app.set_version_flag("--version", "Welkin " WELKIN_VERSION);
    // A later flag wins, so that a wrapper's flags can be overridden.
    app.option_defaults()->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);

    app.add_flag("--go", flags.go, "Join at once, with no menu, as any flag for a server, world or player does");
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
    PreviewFlags preview;
    const CLI::App* preview_command = add_preview(app, preview);

    try {
        app.parse(count, arguments);
        if (preview_command->parsed())
            flags.preview = preview;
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
