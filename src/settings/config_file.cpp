#include "settings/config_file.h"

#include "settings/config_text.h"

namespace welkin::settings {

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view spaces = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(spaces), text.size()));
    return text.substr(0, text.find_last_not_of(spaces) + 1);
}

Config parse_config(std::string_view text) {
    return ConfigText(text).values();
}

} // namespace welkin::settings
