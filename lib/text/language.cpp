#include "text/language.h"

#include <cstdlib>
#include <utility>

namespace welkin::text {

std::string user_locale() {
    for (const char* variable : {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"})
        if (const char* value = std::getenv(variable); value && *value)
            return value;
    return {};
}

std::string choose_language(std::string_view setting, std::string_view locale) {
    // Luanti's codes have no region, but for these. The first that the locale starts with applies.
    constexpr std::pair<std::string_view, std::string_view> special[] = {{"pt_BR", "pt_BR"},
                                                                         {"es_US", "es_US"},
                                                                         {"zh_TW", "zh_TW"},
                                                                         {"zh_HK", "zh_TW"},
                                                                         {"zh_", "zh_CN"},
                                                                         {"sr_Latn", "sr_Latn"},
                                                                         {"sr_RS@latin", "sr_Latn"},
                                                                         {"sr_RS.UTF-8@latin", "sr_Latn"},
                                                                         {"sr_", "sr_Cyrl"},
                                                                         {"ms_Arab", "ms_Arab"},
                                                                         {"no_", "nb"}};
    const std::string_view wanted = setting.empty() ? locale : setting;
    for (const auto& [start, code] : special)
        if (wanted.starts_with(start))
            return std::string(code);
    const std::string_view language = wanted.substr(0, wanted.find_first_of("_.@:"));
    return language == "en" || language == "C" || language == "POSIX" ? "" : std::string(language);
}

} // namespace welkin::text
