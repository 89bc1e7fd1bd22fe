#include "game/log.h"

#include "text/escapes.h"
#include "text/utf8.h"

#include <spdlog/spdlog.h>

#include <set>

namespace welkin::game {

std::string plain_text(std::string_view text) {
    const std::string stripped = text::strip_escapes(text);
    std::string plain;
    for (std::size_t at = 0; at < stripped.size();) {
        const std::size_t start = at;
        const char32_t character = text::next_character(stripped, at);
        if (character == '\n' || (character >= ' ' && (character < 0x7f || character >= 0xa0)))
            plain.append(stripped, start, at - start);
    }
    return plain;
}

void log_problems(std::span<const std::string> problems) {
    std::set<std::string_view> seen;
    for (const std::string& problem : problems)
        if (seen.insert(problem).second)
            spdlog::warn("{}", plain_text(problem));
}

void ProblemLog::add(const std::string& problem) {
    if (seen_.size() < 1000 && seen_.insert(std::hash<std::string>()(problem)).second)
        spdlog::warn("{}", plain_text(problem));
}

} // namespace welkin::game
