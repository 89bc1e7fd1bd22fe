#include "text/translations.h"

#include "text/catalog.h"
#include "text/mark.h"
#include "text/utf8.h"
#include "wire/format_error.h"
#include "wire/text.h"

#include <algorithm>

namespace welkin::text {
namespace {

constexpr std::size_t max_arguments = 9;

/// Plural formulas look at the last few digits, and at whether the number is small.
std::uint64_t plural_number(std::string_view digits) {
    constexpr std::uint64_t large = 1'000'000;
    if (digits.empty() || digits.find_first_not_of("0123456789") != std::string_view::npos)
        return 1;
    std::uint64_t number = 0;
    for (const char digit : digits) {
        number = number * 10 + (digit - '0');
        number = number < large ? number : large + number % large;
    }
    return number;
}

/// `ESC(T@domain)` opens a phrase and `ESC F` an argument within it. `ESC E` closes either.
class Translator {
public:
    Translator(const Catalog& catalog, std::string_view marked)
        : catalog_(catalog), rest_(marked), budget_(Translations::max_growth + 8 * marked.size()) {}

    std::string text(int depth) {
        std::string result;
        while (result += take_plain(rest_), !rest_.empty()) {
            const Mark mark = take_mark(rest_);
            if (mark.kind == "E" && depth > 0)
                break;
            if (mark.kind == "T" && depth < Translations::max_depth)
                result += phrase(mark, depth);
            else if (mark.kind != "T" && mark.kind != "F" && mark.kind != "E")
                result += mark.whole;
        }
        return result;
    }

private:
    std::string phrase(const Mark& opening, int depth) {
        std::string source;
        std::vector<std::string> arguments;
        while (true) {
            for (const char byte : take_plain(rest_))
                source.append(byte == '@' ? 2 : 1, byte);
            const std::string_view kind = rest_.empty() ? "E" : take_mark(rest_).kind;
            if (kind == "E")
                break;
            if (kind != "F")
                continue;
            std::string argument = text(depth + 1);
            if (arguments.size() < max_arguments) {
                source += {'@', static_cast<char>('1' + arguments.size())};
                arguments.push_back(std::move(argument));
            }
        }
        return fill(catalog_.find(opening.first, source, plural_number(opening.second)), arguments);
    }

    std::string fill(std::string_view pattern, const std::vector<std::string>& arguments) {
        std::string result;
        const auto add = [&](std::string_view part) {
            result += cut(part, budget_);
            budget_ -= std::min(part.size() + 1, budget_);
        };
        while (!pattern.empty() && budget_ > 0) {
            const std::size_t at = pattern.find('@');
            if (at >= pattern.size() - 1) {
                add(pattern);
                break;
            }
            add(pattern.substr(0, at));
            const char sign = pattern[at + 1];
            if (sign >= '1' && sign <= '9')
                add(sign - 0U - '1' < arguments.size() ? std::string_view(arguments[sign - '1']) : "");
            else
                add(pattern.substr(at, sign == '@' ? 1 : 2));
            pattern.remove_prefix(at + 2);
        }
        return result;
    }

    const Catalog& catalog_;
    std::string_view rest_;
    /// Nested phrases that repeat their arguments would otherwise grow exponentially.
    std::size_t budget_;
};

} // namespace

Translations::Translations() : catalog_(std::make_unique<Catalog>()) {}

Translations::~Translations() = default;

bool Translations::is_file_for(std::string_view file_name, std::string_view language) {
    return std::ranges::any_of(extensions, [&](std::string_view extension) {
        return file_name.ends_with("." + std::string(language) + std::string(extension));
    });
}

std::vector<std::string> Translations::load(std::string_view file_name, std::string_view bytes) {
    Problems problems(file_name);
    const std::string_view domain = file_name.substr(0, file_name.find('.'));
    try {
        if (bytes.size() > max_file_bytes)
            problems.add("it is larger than 16 MiB");
        else if (file_name.ends_with(".mo"))
            read_mo(bytes, domain, *catalog_, problems);
        else if (file_name.ends_with(".po"))
            read_po(with_line_breaks(wire::without_byte_order_mark(bytes)), domain, *catalog_, problems);
        else
            read_tr(with_line_breaks(wire::without_byte_order_mark(bytes)), *catalog_, problems);
    } catch (const wire::FormatError& error) {
        problems.add(error.what());
    }
    return problems.lines();
}

void Translations::clear() {
    *catalog_ = {};
}

std::string Translations::translate(std::string_view marked) const {
    return Translator(*catalog_, marked).text(0);
}

} // namespace welkin::text
