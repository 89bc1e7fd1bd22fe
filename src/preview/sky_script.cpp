#include "preview/sky_script.h"

#include "game/log.h"
#include "platform/files.h"

#include <spdlog/spdlog.h>

namespace welkin::preview {
namespace {

using scripting::Table;
using scripting::Value;

constexpr scripting::Limits limits{.seconds = 3, .bytes = 256 << 20};
constexpr std::uintmax_t max_source_bytes = 16 << 20;

std::filesystem::path builtin(const char* folder) {
    return platform::data_folder() / "builtin" / folder;
}

Table to_lua(const Moment& moment) {
    return {{"day", moment.day},
            {"time_of_day", moment.time_of_day},
            {"height", moment.eye.y},
            {"yaw", moment.yaw},
            {"pitch", moment.pitch}};
}

std::vector<std::string> list_of(const Value& list) {
    std::vector<std::string> texts(list.as<Table>().size());
    for (const auto& [index, text] : list.as<Table>())
        texts.at(static_cast<std::size_t>(index.as<double>()) - 1) = text.as<std::string>();
    return texts;
}

scripting::SourceFile read_source(const SkyFile& file, const std::string& path, FileWatch& watch) {
    const std::filesystem::path full = file.resolve(path);
    const std::string name = file.name_of(full);
    watch.add(full);
    if (!is_regular_file(full))
        throw std::runtime_error("there is no file " + name);
    if (file_size(full) > max_source_bytes)
        throw std::runtime_error(fmt::format("{}: longer than {} MiB", name, max_source_bytes >> 20));
    return {name, platform::read_file(full)};
}

} // namespace

SkyScript::SkyScript(const SkyFile& file, const Moment& moment, FileWatch& watch)
    : name_(file.name_of(file.path())), sandbox_(builtin("sky_layers/shared")) {
    for (const char* folder : {"preview", "sky_layers/fallback", "sky_layers/server"})
        sandbox_.add_module_folder(builtin(folder));
    sandbox_.allow_loadfile([file, &watch](const std::string& path) { return read_source(file, path, watch); });
    sandbox_.limit(limits);

    Table say;
    for (const std::string& line : file.say)
        say.push_back({static_cast<int>(say.size()) + 1, line});
    first_report_ = sandbox_.run("local import, request = ... return import('host').start(request)", name_,
                                 Table{{"file", file.path().string()},
                                       {"name", name_},
                                       {"mod_name", file.mod_name()},
                                       {"mod_path", file.mod_folder().string()},
                                       {"say", say},
                                       {"moment", to_lua(moment)}});
}

void SkyScript::step(double seconds, const Moment& moment, skyscape::Skyscape& sky) {
    send(sandbox_.run("local import, request = ... return import('host').step(request)", name_,
                      Table{{"seconds", seconds}, {"moment", to_lua(moment)}}),
         sky);
}

void SkyScript::send(const Value& report, skyscape::Skyscape& sky) {
    using sky::LegacyPacket;
    for (const auto& [part, kind] : {std::pair("sky", LegacyPacket::sky), std::pair("sun", LegacyPacket::sun),
                                     std::pair("moon", LegacyPacket::moon), std::pair("stars", LegacyPacket::stars)})
        if (const auto* body = std::get_if<std::string>(&report["legacy"][part].data))
            sky.receive_legacy(kind, *body);
    for (const std::string& piece : list_of(report["hud_names"]))
        sky.receive_hud_name(piece);
    for (const std::string& warning : list_of(report["warnings"]))
        spdlog::warn("{}: {}", name_, game::plain_text(warning));

    busy_ = report["busy"].as<bool>();
    const auto* ratio = std::get_if<double>(&report["day_night_ratio"].data);
    day_night_ratio_ = ratio ? std::optional<float>(*ratio) : std::nullopt;
}

} // namespace welkin::preview
