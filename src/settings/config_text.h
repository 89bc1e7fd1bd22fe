#pragma once

#include "settings/config_file.h"

#include <filesystem>
#include <optional>
#include <vector>

namespace welkin::settings {

/// A file in Luanti's `name = value` format, held so that a change leaves every other byte as it was.
class ConfigText {
public:
    struct Entry {
        /// Empty for a comment, a blank line or a line that is no setting.
        std::string name;
        /// For a group, the lines between its braces.
        std::string value;
        bool is_group = false;
        /// As in the file, line ends included.
        std::string lines;
    };

    explicit ConfigText(std::string_view text = {});

    const std::vector<Entry>& entries() const { return entries_; }
    /// Without the groups. Of two entries with one name, the later counts.
    Config values() const;
    std::string text() const;

    void set(std::string_view name, std::string_view value);
    void set_group(std::string_view name, std::string_view lines);
    void erase(std::string_view name);

private:
    void put(Entry entry);

    std::string byte_order_mark_;
    std::string line_end_;
    std::vector<Entry> entries_;
    /// Whether the file ends inside its last entry's quotes or braces.
    bool is_cut_short_ = false;
};

/// Empty if there is no such file. Throws if it can't be read, is over 16 MiB, or isn't UTF-8 text.
ConfigText read_config_file(const std::filesystem::path& file);

/// Empty unless the text is one of Luanti's words for true or false.
std::optional<bool> parse_flag(std::string_view text);
/// The items between commas, trimmed.
std::vector<std::string> parse_list(std::string_view text);

} // namespace welkin::settings
