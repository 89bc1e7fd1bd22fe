#include "settings/store.h"

#include "platform/replace_file.h"
#include "settings/config_text.h"

#include <utility>

namespace welkin::settings {

Store::Store(Settings settings) : settings_(std::move(settings)), rows_(rows_of(settings_)) {}

Store::Store(std::filesystem::path file, std::vector<std::string>& problems)
    : Store(read_settings(read_config_file(file).values(), problems)) {
    file_ = std::move(file);
}

void Store::set(const std::string& key, const std::string& value) {
    Settings changed = settings_;
    std::vector<std::string> problems;
    assign(changed, key, value, problems);
    problem_ = problems.empty() ? "" : problems.front();
    replace(changed);
}

void Store::replace(const Settings& settings) {
    settings_ = settings;
    const std::vector<Row> before = std::exchange(rows_, rows_of(settings_));
    bool has_changed = false;
    for (std::size_t index = 0; index < rows_.size(); ++index) {
        if (rows_[index].value != before[index].value) {
            unsaved_[rows_[index].key] = rows_[index].value;
            has_changed = true;
        }
    }
    if (!has_changed)
        return;
    ++revision_;
    try {
        save();
    } catch (const std::runtime_error& error) {
        problem_ = std::string("Changes last only until you quit: ") + error.what();
    }
}

void Store::save() {
    if (file_.empty())
        return;
    if (std::filesystem::weakly_canonical(file_).filename() == "minetest.conf")
        throw std::runtime_error("Welkin never writes the stock client's " + file_.string());
    // Read again, as the user or another Welkin may have changed it since.
    ConfigText config = read_config_file(file_);
    for (const auto& [key, value] : unsaved_)
        config.set(key, value);
    platform::replace_file(file_, config.text());
    unsaved_.clear();
}

} // namespace welkin::settings
