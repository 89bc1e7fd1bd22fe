#include "app/open_settings.h"

#include "launcher/stock_settings.h"
#include "platform/files.h"

#include <spdlog/spdlog.h>

namespace welkin::app {
namespace {

void log(const std::filesystem::path& file, const std::vector<std::string>& problems) {
    for (const std::string& problem : problems)
        spdlog::warn("{}: {}", file.string(), problem);
}

/// Only the settings that Welkin knows come along, and so no password or server setting.
void take_over_stock_settings(settings::Store& store) {
    const std::filesystem::path file = launcher::stock_settings_file();
    if (file.empty())
        return;
    try {
        std::vector<std::string> problems;
        store.replace(settings::read_settings(settings::read_config_file(file).values(), problems));
        log(file, problems);
        spdlog::info("Starting from the settings in {}", file.string());
    } catch (const std::runtime_error& error) {
        spdlog::warn("Leaving out the stock client's settings: {}", error.what());
    }
}

} // namespace

settings::Store open_settings(const Flags& flags) {
    const std::filesystem::path file = flags.config.value_or(platform::user_folder() / "welkin.conf");
    const bool is_new = !std::filesystem::exists(file);
    if (is_new && flags.config)
        throw std::runtime_error("cannot read " + file.string() + ": there is no such file");
    std::vector<std::string> problems;
    settings::Store store(file, problems);
    log(file, problems);
    if (is_new && !flags.preview && !flags.pictures)
        take_over_stock_settings(store);
    return store;
}

} // namespace welkin::app
