#include "text/catalog.h"

#include <fmt/core.h>

namespace welkin::text {

std::string_view Catalog::find(std::string_view domain, std::string_view source, std::uint64_t number) const {
    const auto entries = domains_.find(domain);
    if (entries == domains_.end())
        return source;
    const auto found = entries->second.find(source);
    if (found == entries->second.end())
        return source;
    const Entry& entry = found->second;
    const std::uint64_t form = entry.rule ? entry.rule->form(number) : 0;
    return form < entry.forms.size() && !entry.forms[form].empty() ? entry.forms[form] : source;
}

void Problems::add(std::string_view problem, std::optional<int> line) {
    if (++count_ <= 3)
        lines_.push_back(fmt::format("{}{}: {}", file_name_, line ? fmt::format(", line {}", *line) : "", problem));
}

std::vector<std::string> Problems::lines() const {
    std::vector<std::string> lines = lines_;
    if (count_ > lines.size())
        lines.push_back(fmt::format("{}: and {} more problems", file_name_, count_ - lines.size()));
    return lines;
}

} // namespace welkin::text
