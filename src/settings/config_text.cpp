#include "settings/config_text.h"

#include "platform/files.h"
#include "wire/text.h"

#include <algorithm>
#include <array>
#include <strings.h>

namespace welkin::settings {
namespace {

using Entry = ConfigText::Entry;

constexpr std::string_view long_quote = R"(""")";
constexpr std::uintmax_t max_file_bytes = 16 << 20;

/// With its line end.
std::string_view take_line(std::string_view& text) {
    std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
    end += text.substr(end).starts_with("\r\n") ? 2 : 1;
    const std::string_view line = text.substr(0, end);
    text.remove_prefix(line.size());
    return line;
}

/// Both are empty where the line is no setting.
std::pair<std::string_view, std::string_view> name_and_value(std::string_view line) {
    const std::size_t equals = line.find('=');
    if (trimmed(line).starts_with('#') || equals == std::string_view::npos)
        return {};
    return {trimmed(line.substr(0, equals)), trimmed(line.substr(equals + 1))};
}

/// Takes the lines of a value that began with a brace or long quotes. False if the text ends first.
bool take_block(std::string_view& text, Entry& entry) {
    int open_groups = entry.is_group ? 1 : 0;
    bool in_quotes = !entry.is_group;
    for (entry.value.clear(); !text.empty();) {
        const std::string_view raw = take_line(text);
        const std::string_view line = trimmed(raw);
        const std::string_view inner_value = name_and_value(line).second;
        entry.lines += raw;
        if (in_quotes)
            in_quotes = line != long_quote;
        else if (inner_value == long_quote)
            in_quotes = true;
        else
            open_groups += (inner_value == "{" ? 1 : 0) - (line == "}" ? 1 : 0);
        if (!in_quotes && open_groups == 0)
            return true;
        entry.value.append(entry.value.empty() ? "" : "\n").append(line);
    }
    return false;
}

} // namespace

ConfigText::ConfigText(std::string_view text) : line_end_(text.find("\r\n") == std::string_view::npos ? "\n" : "\r\n") {
    byte_order_mark_ = text.substr(0, text.size() - wire::without_byte_order_mark(text).size());
    for (text.remove_prefix(byte_order_mark_.size()); !text.empty();) {
        const std::string_view line = take_line(text);
        const auto [name, value] = name_and_value(line);
        Entry entry{std::string(name), std::string(value), value == "{", std::string(line)};
        if (entry.is_group || value == long_quote)
            is_cut_short_ = !take_block(text, entry);
        if (is_cut_short_)
            entry.name.clear();
        entries_.push_back(std::move(entry));
    }
}

Config ConfigText::values() const {
    Config config;
    for (const Entry& entry : entries_)
        if (!entry.name.empty() && !entry.is_group)
            config[entry.name] = entry.value;
    return config;
}

std::string ConfigText::text() const {
    std::string text = byte_order_mark_;
    for (const Entry& entry : entries_)
        text += entry.lines;
    return text;
}

void ConfigText::set(std::string_view name, std::string_view value) {
    Entry entry{std::string(name), std::string(value)};
    if (value.find_first_of("\r\n") == std::string_view::npos && trimmed(value) != "{" &&
        trimmed(value) != long_quote) {
        entry.lines = entry.name + " = " + entry.value + line_end_;
    } else {
        entry.lines = (entry.name + " = ").append(long_quote) + line_end_;
        // The format has no way to say a line of long quotes.
        while (!value.empty())
            if (const std::string_view line = trimmed(take_line(value)); line != long_quote)
                entry.lines.append(line).append(line_end_);
        entry.lines.append(long_quote).append(line_end_);
    }
    put(std::move(entry));
}

void ConfigText::set_group(std::string_view name, std::string_view lines) {
    Entry entry{std::string(name), std::string(lines), true};
    entry.lines = entry.name + " = {" + line_end_ + entry.value + line_end_ + "}" + line_end_;
    put(std::move(entry));
}

void ConfigText::put(Entry entry) {
    if (const auto old = std::ranges::find(entries_.rbegin(), entries_.rend(), entry.name, &Entry::name);
        old != entries_.rend()) {
        *old = std::move(entry);
        return;
    }
    // What is left open at the end would swallow a line after it.
    const auto place = entries_.end() - (is_cut_short_ ? 1 : 0);
    if (place != entries_.begin() && !place[-1].lines.ends_with('\n'))
        place[-1].lines += line_end_;
    entries_.insert(place, std::move(entry));
}

void ConfigText::erase(std::string_view name) {
    std::erase_if(entries_, [&](const Entry& entry) { return entry.name == name; });
}

ConfigText read_config_file(const std::filesystem::path& file) {
    if (std::error_code ignored; !std::filesystem::exists(file, ignored))
        return ConfigText();
    if (std::filesystem::is_regular_file(file) && std::filesystem::file_size(file) > max_file_bytes)
        throw std::runtime_error(file.string() + " is too large for a settings file");
    const std::string text = platform::read_file(file);
    if (text.find('\0') != std::string::npos)
        throw std::runtime_error(file.string() + " is not UTF-8 text; save it as UTF-8");
    return ConfigText(text);
}

std::optional<bool> parse_flag(std::string_view text) {
    constexpr std::array words{"false", "true", "no", "yes", "n", "y", "0", "1"};
    for (std::size_t index = 0; index < words.size(); ++index)
        if (strcasecmp(words[index], std::string(text).c_str()) == 0)
            return index % 2 == 1;
    return std::nullopt;
}

std::vector<std::string> parse_list(std::string_view text) {
    std::vector<std::string> items;
    while (!text.empty()) {
        const std::string_view item = text.substr(0, text.find(','));
        text.remove_prefix(std::min(item.size() + 1, text.size()));
        if (!trimmed(item).empty())
            items.emplace_back(trimmed(item));
    }
    return items;
}

} // namespace welkin::settings
