#pragma once

#include "settings/rows.h"
#include "settings/settings.h"

namespace welkin::settings {

/// The settings in use, and the file that keeps them. A change is saved at once, and alters only its own line.
class Store {
public:
    /// With no file.
    explicit Store(Settings settings = {});
    /// The file needn't exist. What is wrong in it goes to `problems`; if it can't be read at all, this throws.
    Store(std::filesystem::path file, std::vector<std::string>& problems);

    /// The reference stays good, and follows every change.
    const Settings& settings() const { return settings_; }
    const std::vector<Row>& rows() const { return rows_; }
    /// Rises with each change.
    int revision() const { return revision_; }
    /// Why the last change was refused or couldn't be saved. Empty if all went well.
    const std::string& problem() const { return problem_; }

    void set(const std::string& key, const std::string& value);
    void replace(const Settings& settings);

private:
    void save();

    std::filesystem::path file_;
    Settings settings_;
    std::vector<Row> rows_;
    Config unsaved_;
    int revision_ = 0;
    std::string problem_;
};

} // namespace welkin::settings
