#include "settings/config_file.h"

#include "wire/text.h"

#include <sstream>

namespace welkin::settings {

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view spaces = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(spaces), text.size()));
    return text.substr(0, text.find_last_not_of(spaces) + 1);
}

Config parse_config(std::string_view text) {
    constexpr std::string_view long_quote = R"(""")";
    Config config;
    std::istringstream lines{std::string(wire::without_byte_order_mark(text))};
    int group_depth = 0;
    for (std::string raw; std::getline(lines, raw);) {
        const std::string_view line = trimmed(raw);
        const std::size_t equals = line.find('=');
        if (line == "}" && group_depth > 0)
            --group_depth;
        if (line.starts_with('#') || equals == std::string_view::npos)
            continue;

        std::string value(trimmed(line.substr(equals + 1)));
        if (value == "{") {
            ++group_depth;
            continue;
        }
        if (value == long_quote) {
            value.clear();
            for (std::string more; std::getline(lines, more) && trimmed(more) != long_quote;)
                value.append(value.empty() ? "" : "\n").append(trimmed(more));
        }
        if (group_depth == 0)
            config[std::string(trimmed(line.substr(0, equals)))] = value;
    }
    return config;
}

} // namespace welkin::settings
