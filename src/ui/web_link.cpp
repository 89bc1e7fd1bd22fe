#include "ui/web_link.h"

#include <SDL_misc.h>

#include <algorithm>

namespace welkin::ui {

bool is_web_link(std::string_view text) {
    return (text.starts_with("http://") || text.starts_with("https://")) && !text.ends_with("://") &&
           std::ranges::none_of(text, [](unsigned char byte) { return byte <= ' ' || byte == 0x7f; });
}

std::string web_link_around(std::string_view text, std::size_t offset) {
    constexpr std::string_view stops = " \t\n\"<>";
    const std::size_t begin = text.substr(0, offset).find_last_of(stops) + 1;
    std::string_view word = text.substr(begin, text.find_first_of(stops, offset) - begin);
    word.remove_prefix(std::min({word.find("http://"), word.find("https://"), word.size()}));
    const bool has_brackets = word.find('(') != std::string_view::npos;
    word = word.substr(0, word.find_last_not_of(has_brackets ? ".,;!?'" : ".,;!?')]") + 1);
    return is_web_link(word) ? std::string(word) : "";
}

bool open_web_link(const std::string& link) {
    return is_web_link(link) && SDL_OpenURL(link.c_str()) == 0;
}

} // namespace welkin::ui
