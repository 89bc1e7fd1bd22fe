#pragma once

#include <string>
#include <string_view>

namespace welkin::text {

/// The user's locale for messages, such as "pt_BR.UTF-8", from the variables that gettext reads.
std::string user_locale();

/// Luanti's code for the `language` setting, or for the locale if that is empty: "de", "pt_BR", or "" for English.
std::string choose_language(std::string_view setting, std::string_view locale = user_locale());

} // namespace welkin::text
