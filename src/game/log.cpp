#include "game/log.h"

#include <spdlog/spdlog.h>

#include <set>

namespace welkin::game {

std::string plain_text(std::string_view text) {
    std::string plain;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const auto byte = static_cast<unsigned char>(text[at]);
        if (byte == '\x1b' && text.substr(at + 1).starts_with('('))
            at = std::min(text.find(')', at), text.size());
        else if (byte == '\x1b' || (byte == 0xc2 && at + 1 < text.size() && (text[at + 1] & 0xe0) == 0x80))
            ++at; // A one-letter mark, or a C1 control.
        else if (byte == '\n' || (byte >= ' ' && byte != 0x7f))
            plain += text[at];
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
