#pragma once

#include <string>
#include <string_view>

namespace welkin::ui {

/// Whether it is an http or https address with no blanks or control codes.
bool is_web_link(std::string_view text);
/// The address that the word at `offset` holds, without the punctuation around it. Empty if there is none.
std::string web_link_around(std::string_view text, std::size_t offset);
/// In the user's browser, if it is a web link. Returns whether that worked.
bool open_web_link(const std::string& link);

} // namespace welkin::ui
