#include "text/catalog.h"
#include "text/mark.h"

#include <algorithm>

namespace welkin::text {
namespace {

class Lines {
public:
    explicit Lines(std::string_view text) : rest_(text) {}

    bool at_end() const { return rest_.empty(); }
    int number() const { return number_; }
    std::string_view next() {
        ++number_;
        return take_until(rest_, '\n');
    }

private:
    std::string_view rest_;
    int number_ = 0;
};

/// Reads up to the first of `stops` that isn't `@`, or the end of the entry. An `@` at the end of a line carries on.
std::string read_side(std::string_view& line, Lines& lines, std::string_view stops) {
    std::string side;
    while (true) {
        const std::size_t stop = std::min(line.find_first_of(stops), line.size());
        side += line.substr(0, stop);
        line.remove_prefix(stop);
        if (!line.starts_with('@'))
            return side;
        if (line.size() == 1) {
            side += '\n';
            line = lines.next();
            continue;
        }
        side += line[1] == 'n' ? "\n" : line[1] == '=' ? "=" : line.substr(0, 2);
        line.remove_prefix(2);
    }
}

} // namespace

void read_tr(std::string_view text, Catalog& catalog, Problems& problems) {
    constexpr std::string_view heading = "# textdomain:";
    Catalog::Domain* domain = &catalog.domain("");
    for (Lines lines(text); !lines.at_end();) {
        std::string_view line = lines.next();
        if (line.starts_with(heading))
            domain = &catalog.domain(trimmed(line.substr(heading.size())));
        if (trimmed(line).empty() || line.starts_with('#'))
            continue;
        std::string source = read_side(line, lines, "@=");
        if (line.empty()) {
            problems.add("there is no \"=\"", lines.number());
            continue;
        }
        line.remove_prefix(1);
        if (std::string translated = read_side(line, lines, "@"); !translated.empty())
            domain->try_emplace(std::move(source), Catalog::Entry{{std::move(translated)}});
    }
}

} // namespace welkin::text
