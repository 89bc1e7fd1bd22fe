#pragma once

#include <map>
#include <optional>
#include <string>

namespace welkin::formspec::hypertext {

/// `<name key=value key="value">` or `</name>`.
struct MarkupTag {
    static constexpr std::size_t max_name_bytes = 256;
    static constexpr std::size_t max_attributes = 16;

    std::string_view name;
    bool closes = false;
    std::map<std::string_view, std::string> attributes;
    std::size_t length = 0; ///< In bytes, with its brackets.

    /// Null if it isn't given.
    const std::string* find(std::string_view key) const;
    /// Empty if it isn't given.
    std::string_view operator[](std::string_view key) const { return find(key) ? *find(key) : std::string_view(); }
};

/// Reads the tag at the start of `text`, and points into that. Nothing if it is malformed.
std::optional<MarkupTag> read_markup_tag(std::string_view text);

} // namespace welkin::formspec::hypertext
