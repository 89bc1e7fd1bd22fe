#include "text/catalog.h"
#include "text/mark.h"
#include "text/utf8.h"
#include "wire/format_error.h"

#include <algorithm>
#include <charconv>
#include <utility>

namespace welkin::text {
namespace {

constexpr std::size_t max_forms = 16;

struct Message {
    std::optional<std::string> context;
    std::optional<std::string> source;
    std::optional<std::string> plural_source;
    std::vector<std::string> forms;
};

/// Files the messages of one .po or .mo file.
class Filer {
public:
    Filer(std::string_view domain, Catalog& catalog, Problems& problems)
        : catalog_(catalog), own_domain_(catalog.domain(domain)), problems_(problems) {}

    void add(Message message) {
        if (!message.source || std::ranges::all_of(message.forms, &std::string::empty))
            return;
        if (message.source->empty())
            return read_header(message.forms[0]);
        Catalog::Domain& domain = message.context ? catalog_.domain(*message.context) : own_domain_;
        const Catalog::Entry entry{std::move(message.forms), message.plural_source ? rule_ : nullptr};
        // A server sends whichever source text English would use.
        domain.try_emplace(*message.source, entry);
        if (message.plural_source)
            domain.try_emplace(*message.plural_source, entry);
    }

private:
    void read_header(std::string_view header) {
        constexpr std::string_view key = "plural=";
        const std::size_t at = header.find(key, header.find("Plural-Forms:"));
        if (at == std::string_view::npos)
            return;
        header.remove_prefix(at + key.size());
        try {
            rule_ = std::make_shared<PluralRule>(header.substr(0, header.find_first_of(";\n")));
        } catch (const wire::FormatError& error) {
            problems_.add(error.what());
        }
    }

    Catalog& catalog_;
    Catalog::Domain& own_domain_;
    Problems& problems_;
    std::shared_ptr<const PluralRule> rule_ = std::make_shared<PluralRule>();
};

/// Takes what follows a backslash in a C string.
std::string take_c_escape(std::string_view& text) {
    constexpr std::string_view letters = "abefnrtv\\'\"?";
    constexpr std::string_view meanings = "\a\b\x1b\f\n\r\t\v\\'\"?";
    const char letter = text.empty() ? ' ' : text[0];
    const bool is_unicode = letter == 'u' || letter == 'U';
    const bool is_octal = letter >= '0' && letter <= '7';
    text.remove_prefix(is_octal || text.empty() ? 0 : 1);
    if (const std::size_t index = letters.find(letter); index != std::string_view::npos)
        return {meanings[index]};

    const std::string_view digits = text.substr(0, is_octal ? 3 : letter == 'x' ? 2 : letter == 'u' ? 4 : 8);
    std::uint32_t value = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value, is_octal ? 8 : 16);
    if (error != std::errc() || !(is_unicode || is_octal || letter == 'x'))
        throw wire::FormatError("a string has an unknown escape");
    text.remove_prefix(end - digits.data());
    return is_unicode ? to_utf8(value) : std::string{static_cast<char>(value)};
}

/// Reads one or more quoted strings.
std::string read_quoted(std::string_view line) {
    std::string text;
    for (; !line.empty(); line = trimmed(line.substr(1))) {
        if (!line.starts_with('"'))
            throw wire::FormatError("there is text outside the quotes");
        for (line.remove_prefix(1); !line.starts_with('"');) {
            if (line.empty())
                throw wire::FormatError("a string has no closing quote");
            const char byte = line[0];
            line.remove_prefix(1);
            if (byte == '\\')
                text += take_c_escape(line);
            else
                text += byte;
        }
    }
    return text;
}

std::string& field_for(std::string_view keyword, Message& message) {
    if (keyword == "msgctxt")
        return message.context.emplace();
    if (keyword == "msgid")
        return message.source.emplace();
    if (keyword == "msgid_plural")
        return message.plural_source.emplace();
    const bool is_next_form = keyword == "msgstr[" + std::to_string(message.forms.size()) + "]";
    if ((is_next_form && message.forms.size() < max_forms) || (keyword == "msgstr" && message.forms.empty()))
        return message.forms.emplace_back();
    throw wire::FormatError("\"" + std::string(cut(keyword, 20)) + "\" is out of place");
}

} // namespace

void read_po(std::string_view text, std::string_view domain, Catalog& catalog, Problems& problems) {
    Filer filer(domain, catalog, problems);
    Message message;
    std::string* field = nullptr;
    bool is_fuzzy = false;
    bool is_broken = false;
    const auto finish = [&] {
        // Like gettext, it trusts a fuzzy header.
        if (!is_broken && (!is_fuzzy || message.source == ""))
            filer.add(std::move(message));
        message = {};
        field = nullptr;
        is_fuzzy = is_broken = false;
    };

    for (int number = 1; !text.empty(); ++number) {
        const std::string_view line = trimmed(take_until(text, '\n'));
        const std::size_t quote = std::min(line.find('"'), line.size());
        const std::string_view keyword = trimmed(line.substr(0, quote));
        const bool is_flags = line.starts_with("#,");
        if (message.source && (is_flags || keyword == "msgctxt" || keyword == "msgid"))
            finish();
        // Flags above an obsolete message are that message's.
        is_fuzzy = (is_fuzzy && !(line.starts_with("#~") && !message.source)) ||
                   (is_flags && line.find("fuzzy") != std::string_view::npos);
        if (line.empty() || line.starts_with('#'))
            continue;
        try {
            if (!keyword.empty() || !field)
                field = &field_for(keyword, message);
            *field += read_quoted(line.substr(quote));
        } catch (const wire::FormatError& error) {
            problems.add(error.what(), number);
            is_broken = message.context || message.source;
        }
    }
    finish();
}

void read_mo(std::string_view bytes, std::string_view domain, Catalog& catalog, Problems& problems) {
    const bool is_big_endian = bytes.starts_with("\x95\x04\x12\xde");
    if (!is_big_endian && !bytes.starts_with("\xde\x12\x04\x95"))
        throw wire::FormatError("it is not a .mo file");
    const auto slice = [&](std::size_t at, std::size_t length) {
        if (at + length > bytes.size())
            throw wire::FormatError("it ends too soon");
        return bytes.substr(at, length);
    };
    const auto word = [&](std::size_t at) {
        std::size_t value = 0;
        for (int i = 0; i < 4; ++i)
            value = value << 8 | static_cast<unsigned char>(slice(at, 4)[is_big_endian ? i : 3 - i]);
        return value;
    };
    // Strings that overlap could otherwise fill the memory.
    std::size_t bytes_read = 0;
    const auto string = [&](std::size_t table, std::size_t index) {
        const std::size_t length = word(table + 8 * index);
        const std::size_t at = word(table + 8 * index + 4);
        if (at + length >= bytes.size() || bytes[at + length] != '\0')
            return std::optional<std::string_view>();
        const std::optional text = bytes.substr(at, length);
        if ((bytes_read += length) > bytes.size())
            throw wire::FormatError("its strings overlap");
        return text;
    };

    Filer filer(domain, catalog, problems);
    for (std::size_t index = 0, count = word(8); index < count; ++index) {
        const auto source_text = string(word(12), index);
        const auto form_text = string(word(16), index);
        if (!source_text || !form_text) {
            problems.add("message " + std::to_string(index) + " is cut short");
            continue;
        }
        Message message;
        std::string_view sources = *source_text;
        if (sources.find('\x04') != std::string_view::npos)
            message.context = take_until(sources, '\x04');
        message.source = take_until(sources, '\0');
        if (!sources.empty())
            message.plural_source = sources;
        for (std::string_view forms = *form_text; !forms.empty() && message.forms.size() < max_forms;)
            message.forms.emplace_back(take_until(forms, '\0'));
        filer.add(std::move(message));
    }
}

} // namespace welkin::text
