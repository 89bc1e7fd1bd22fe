#include "media/texture/syntax.h"

#include "media/color_string.h"
#include "wire/format_error.h"

#include <algorithm>
#include <cstdlib>

namespace welkin::media::texture {
namespace {

/// Any backslash counts, even an escaped one. That is what lets `\\^` survive two levels of nesting.
bool is_escaped(std::string_view text, std::size_t at) {
    return at > 0 && text[at - 1] == '\\';
}

Step parse_step(std::string_view text, int depth) {
    Step step{text};
    if (step.is_group())
        step.group = parse(text.substr(1, text.size() - 2), depth + 1);
    return step;
}

} // namespace

std::vector<Step> parse(std::string_view expression, int depth) {
    if (depth > max_nesting)
        throw wire::FormatError("nested more than " + std::to_string(max_nesting) + " deep");

    std::vector<Step> steps;
    std::size_t start = 0;
    const auto end_step = [&](std::size_t end) {
        if (end > start)
            steps.push_back(parse_step(expression.substr(start, end - start), depth));
        start = end + 1;
    };
    int open = 0;
    for (std::size_t at = 0; at < expression.size() && open >= 0; ++at) {
        if (is_escaped(expression, at))
            continue;
        if (expression[at] == '(')
            ++open;
        else if (expression[at] == ')')
            --open;
        else if (expression[at] == '^' && open == 0)
            end_step(at);
    }
    if (open != 0)
        throw wire::FormatError("unbalanced parentheses");
    end_step(expression.size());
    return steps;
}

std::string_view Arguments::text(char end) {
    const std::string_view taken = rest_.substr(0, rest_.find(end));
    rest_.remove_prefix(std::min(taken.size() + 1, rest_.size()));
    return taken;
}

int Arguments::integer(char end) {
    // Far past any image, yet safe to add to.
    constexpr long limit = 1'000'000'000;
    return static_cast<int>(std::clamp(std::strtol(std::string(text(end)).c_str(), nullptr, 10), -limit, limit));
}

int Arguments::clamped(int low, int high) {
    return std::clamp(integer(), low, high);
}

glm::ivec2 Arguments::pair(char separator, char end) {
    const int first = integer(separator);
    return {first, integer(end)};
}

Pixel Arguments::color() {
    if (const auto parsed = parse_color_string(text()))
        return *parsed;
    throw wire::FormatError("not a colour");
}

std::string Arguments::expression() {
    std::size_t end = 0;
    while (end < rest_.size() && (rest_[end] != ':' || is_escaped(rest_, end)))
        ++end;
    std::string unescaped;
    for (std::size_t at = 0; at < end; ++at)
        if (rest_[at] != '\\' || ++at < end)
            unescaped += rest_[at];
    rest_.remove_prefix(std::min(end + 1, rest_.size()));
    return unescaped;
}

} // namespace welkin::media::texture
