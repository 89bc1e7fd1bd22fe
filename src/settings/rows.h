#pragma once

#include "settings/fields.h"

namespace welkin::settings {

struct Settings;

/// One setting, with its value as a file would have it.
struct Row {
    enum class Kind { text, flag, number, choice, keys } kind;
    std::string topic;
    std::string key;
    /// Empty for those that few players want.
    std::string label;
    std::string value;
    /// The default. Empty for a choice that is left to the driver.
    std::string usual;

    // Each is for one kind.
    Fields::Range range{};
    std::vector<std::string> words;
    KeyBinding keys;
};

/// Always the same rows, in the order of the topics' tables.
std::vector<Row> rows_of(Settings settings);

} // namespace welkin::settings
