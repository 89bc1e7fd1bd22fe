#include "formspec/syntax.h"

#include "media/ascii.h"
#include "wire/format_error.h"
#include "wire/text.h"

#include <charconv>
#include <cmath>
#include <limits>

namespace welkin::formspec {
namespace {

/// Takes the text up to the next separator off the front of `rest`, which is nothing after the last part.
std::string_view take_part(std::optional<std::string_view>& rest, char separator) {
    const std::string_view text = *rest;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '\\') {
            ++at;
        } else if (text[at] == separator) {
            rest = text.substr(at + 1);
            return text.substr(0, at);
        }
    }
    rest.reset();
    return text;
}

template <typename Number>
Number leading_number(std::string_view text) {
    text = trim(text);
    text.remove_prefix(text.starts_with('+') ? 1 : 0);
    Number number = 0;
    std::from_chars(text.data(), text.data() + text.size(), number);
    return number;
}

} // namespace

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (std::optional rest = text; rest;)
        parts.push_back(take_part(rest, separator));
    return parts;
}

std::string unescape(std::string_view text) {
    std::string plain;
    plain.reserve(text.size());
    for (std::size_t at = 0; at < text.size(); ++at)
        if (text[at] != '\\' || ++at < text.size())
            plain += text[at];
    return plain;
}

std::string escape(std::string_view text) {
    std::string escaped;
    for (const char letter : text) {
        if (std::string_view("\\[];,$").find(letter) != std::string_view::npos)
            escaped += '\\';
        escaped += letter;
    }
    return escaped;
}

std::string_view trim(std::string_view text) {
    constexpr std::string_view spaces = " \t\n\v\f\r";
    text.remove_prefix(std::min(text.find_first_not_of(spaces), text.size()));
    return text.substr(0, text.find_last_not_of(spaces) + 1);
}

float to_float(std::string_view text) {
    const auto number = leading_number<double>(text);
    return std::isfinite(number) ? static_cast<float>(std::clamp<double>(number, -max_number, max_number)) : 0;
}

int to_int(std::string_view text) {
    using Limits = std::numeric_limits<int>;
    return static_cast<int>(std::clamp<std::int64_t>(leading_number<std::int64_t>(text), Limits::min(), Limits::max()));
}

bool is_yes(std::string_view text) {
    const std::string word = media::lowercase(trim(text));
    return word == "true" || word == "yes" || word == "y" || to_int(word) != 0;
}

glm::vec2 to_pair(std::string_view text) {
    const std::vector<std::string_view> parts = split(text, ',');
    if (parts.size() != 2)
        throw wire::FormatError("a position or size is not two numbers");
    return {to_float(parts[0]), to_float(parts[1])};
}

std::optional<paint::Rect> to_insets(std::string_view text) {
    const std::vector<std::string_view> parts = split(text, ',');
    const auto whole = [&](std::size_t index) { return std::trunc(to_float(parts[index % parts.size()])); };
    const glm::vec2 near(whole(0), whole(1));
    if (parts.size() == 4)
        return paint::Rect{near, {whole(2), whole(3)}};
    if (parts.size() <= 2 && !text.empty())
        return paint::Rect{near, -near};
    return std::nullopt;
}

std::vector<Tag> read_tags(std::string_view text, std::size_t limit) {
    std::vector<Tag> tags;
    for (std::optional rest = wire::without_byte_order_mark(text); rest && tags.size() < limit;) {
        const std::string_view part = take_part(rest, ']');
        if (const std::size_t open = part.find('['); open != std::string_view::npos)
            tags.push_back({trim(part.substr(0, open)), part.substr(open + 1), split(part.substr(open + 1), ';')});
    }
    return tags;
}

} // namespace welkin::formspec
