#pragma once

#include <set>
#include <span>
#include <string>

namespace welkin::game {

/// A server's words without Luanti's colour and translation marks, or anything that a terminal would act on.
std::string plain_text(std::string_view text);

/// Logs each distinct line once, as a warning.
void log_problems(std::span<const std::string> problems);

/// For problems that may come again and again: warns of each once, and falls silent after a thousand.
class ProblemLog {
public:
    void add(const std::string& problem);

private:
    std::set<std::size_t> seen_;
};

} // namespace welkin::game
