#include "formspec/hypertext/markup_tag.h"

#include <algorithm>

namespace welkin::formspec::hypertext {
namespace {

bool skip(std::string_view& text, char letter) {
    const bool found = text.starts_with(letter);
    text.remove_prefix(found ? 1 : 0);
    return found;
}

void skip_spaces(std::string_view& text) {
    text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
}

std::string_view take_until(std::string_view& text, std::string_view stops, std::size_t limit) {
    const std::string_view taken = text.substr(0, std::min(text.substr(0, limit).find_first_of(stops), limit));
    text.remove_prefix(taken.size());
    return taken;
}

/// Leaves no text if a quote is never closed.
std::string take_value(std::string_view& text) {
    const char quote = text.starts_with('\'') ? '\'' : '"';
    if (!skip(text, quote))
        return std::string(take_until(text, " >", text.size()));
    std::string value;
    for (; !text.empty() && !skip(text, quote); text.remove_prefix(1)) {
        if (text.size() > 1)
            skip(text, '\\');
        value += text.front();
    }
    return value;
}

} // namespace

const std::string* MarkupTag::find(std::string_view key) const {
    const auto found = attributes.find(key);
    return found == attributes.end() ? nullptr : &found->second;
}

std::optional<MarkupTag> read_markup_tag(std::string_view text) {
    const std::size_t available = text.size();
    MarkupTag tag;
    if (!skip(text, '<'))
        return std::nullopt;
    tag.closes = skip(text, '/');
    tag.name = take_until(text, " <>", MarkupTag::max_name_bytes);
    if (!text.starts_with(' ') && !text.starts_with('>'))
        return std::nullopt;
    for (std::size_t count = 0; !skip(text, '>'); ++count) {
        skip_spaces(text);
        const std::string_view key = take_until(text, " =>", MarkupTag::max_name_bytes);
        skip_spaces(text);
        if (key.empty() || !skip(text, '=') || count == MarkupTag::max_attributes)
            return std::nullopt;
        tag.attributes[key] = take_value(text);
    }
    tag.length = available - text.size();
    return tag;
}

} // namespace welkin::formspec::hypertext
