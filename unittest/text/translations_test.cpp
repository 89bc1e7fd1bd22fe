#include "text/translations.h"

#include "support/property.h"
#include "text/escapes.h"
#include "text/language.h"
#include "text/plural_rule.h"
#include "text/utf8.h"
#include "wire/format_error.h"

#include <gmock/gmock.h>

namespace welkin::text {
namespace {

using namespace std::string_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

// What core.translate and core.colorize make.
std::string phrase(const std::string& text, const std::string& domain = "farm") {
    return "\x1b(T@" + domain + ")" + text + "\033E";
}
std::string argument(const std::string& text) {
    return "\033F" + text + "\033E";
}
std::string counted(int number) {
    const std::string digits = std::to_string(number);
    return phrase(argument(digits) + (number == 1 ? " cow" : " cows"), "farm@" + digits);
}
const std::string red = "\x1b(c@#f00)";

const std::string tr_file = "# textdomain: farm\n"
                            "Cow=Kuh\n"
                            "\n"
                            "@1 eats @2=@2 wird von @1 gefressen\n"
                            "a@=b @@ c@nd=A@=B @@ C@nD\n"
                            "two@\nlines=zwei@\nZeilen\n"
                            "Hay=\n"
                            "# textdomain: zoo\n"
                            "Cow=Rind";

const std::string po_file = R"(#, fuzzy
msgid ""
msgstr "Language: pl\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && "
"(n%100<10 || n%100>=20) ? 1 : 2);\n"

#: init.lua:1
msgid "Cow"
msgstr "Krowa"

#, fuzzy, lua-format
msgid "Hay"
msgstr "Wrong"

#, fuzzy
#~ msgid "Old"
#~ msgstr "Stary"

msgctxt "zoo"
msgid "Cow"
msgstr "\"\u017bubr\"" "\t\101\x42\\"

msgid "@1 cow"
msgid_plural "@1 cows"
msgstr[0] "@1 krowa"
msgstr[1] "@1 krowy"
msgstr[2] "@1 krów"
)";

std::string mo_file(bool big_endian) {
    const std::vector<std::string> strings{"",
                                           "@1 cow\0@1 cows"s,
                                           "Cow",
                                           "zoo\4Cow",
                                           "Plural-Forms: nplurals=2; plural=n>1;\n",
                                           "@1 vache\0@1 vaches"s,
                                           "Vache",
                                           "Bovin"};
    std::string file;
    const auto add = [&](std::size_t word) {
        for (int byte = 0; byte < 4; ++byte)
            file += static_cast<char>(word >> 8 * (big_endian ? 3 - byte : byte));
    };
    for (const std::size_t word : {0x950412deU, 0U, 4U, 20U, 52U})
        add(word);
    std::string pool;
    for (const std::string& string : strings) {
        add(string.size());
        add(84 + pool.size());
        pool += string + '\0';
    }
    return file + pool;
}

/// As it is, and as other editors save it.
std::vector<std::string> as_saved(const std::string& file) {
    std::string crlf;
    for (const char byte : file)
        crlf += byte == '\n' ? "\r\n" : std::string(1, byte);
    std::string cr = file;
    std::ranges::replace(cr, '\n', '\r');
    return {file, cr, crlf, "\xef\xbb\xbf" + file, "\xef\xbb\xbf" + crlf};
}

TEST(Escapes, ColoursBecomeRuns) {
    const Rich rich = parse_escapes("a\x1b(c@blue)" + red + "é\x1b(b@#00ff0080)\x1b(c@nonsense)\x1b(new@x\\)y)b\033E");
    EXPECT_EQ(rich.text, "aéb");
    EXPECT_THAT(rich.colors, ElementsAre(Rich::Run{1, {255, 0, 0, 255}}));
    EXPECT_EQ(rich.background, paint::Color(0, 255, 0, 128));
    EXPECT_EQ(parse_escapes(color_escape({1, 2, 3, 4}) + "x").colors[0].color, paint::Color(1, 2, 3, 4));
}

TEST(Escapes, BrokenOnesLeaveValidText) {
    EXPECT_EQ(strip_escapes("a\x1b"), "a");
    EXPECT_EQ(strip_escapes("a\x1b(c@#f00"), "a");
    EXPECT_EQ(strip_escapes("a\x1b(\\"), "a");
    EXPECT_EQ(strip_escapes("a\033éb\xff"), "ab\ufffd");
}

TEST(Translations, WithoutAFileTheSourceShows) {
    EXPECT_EQ(Translations().translate("<" + phrase(argument(red + "Bo") + " @ home") + ">"), "<" + red + "Bo @ home>");
}

TEST(Translations, ReadsTrFilesHoweverTheyWereSaved) {
    for (const std::string& file : as_saved(tr_file)) {
        Translations german;
        EXPECT_THAT(german.load("any.de.tr", file), IsEmpty());
        EXPECT_EQ(german.translate(phrase("Cow") + phrase("Cow", "zoo") + phrase("Cow", "town")), "KuhRindCow");
        EXPECT_EQ(german.translate(phrase(argument(phrase("Cow")) + " eats " + argument(phrase("Hay") + " @1"))),
                  "Hay @1 wird von Kuh gefressen");
        EXPECT_EQ(german.translate(phrase("a=b @ c\nd")), "A=B @ C\nD");
        EXPECT_EQ(german.translate(phrase("two\nlines")), "zwei\nZeilen");
    }
}

TEST(Translations, ReadsPoFilesHoweverTheyWereSaved) {
    for (const std::string& file : as_saved(po_file)) {
        Translations polish;
        EXPECT_THAT(polish.load("farm.pl.po", file), IsEmpty());
        EXPECT_EQ(polish.translate(phrase("Cow") + phrase("Hay") + phrase("Old")), "KrowaHayOld");
        EXPECT_EQ(polish.translate(phrase("Cow", "zoo")), "\"Żubr\"\tAB\\");
        EXPECT_EQ(polish.translate(counted(1) + counted(22) + counted(12)), "1 krowa22 krowy12 krów");
        EXPECT_EQ(polish.translate(phrase(argument("many") + " cows", "farm@" + std::string(40, '2'))), "many krowy");
    }
}

TEST(Translations, ReadsMoFilesOfEitherByteOrder) {
    for (const bool big_endian : {false, true}) {
        Translations french;
        EXPECT_THAT(french.load("farm.fr.mo", mo_file(big_endian)), IsEmpty());
        EXPECT_EQ(french.translate(phrase("Cow") + phrase("Cow", "zoo") + counted(0) + counted(2)),
                  "VacheBovin0 vache2 vaches");
    }
}

TEST(Translations, ABadEntryIsNamedAndTheRestKept) {
    Translations german;
    EXPECT_THAT(german.load("farm.de.tr", "# textdomain: farm\nnonsense\nCow=Kuh"),
                ElementsAre("farm.de.tr, line 2: there is no \"=\""));
    EXPECT_THAT(german.load("farm.de.po", "msgid \"Hay\"\nmsgstr \"He\nmsgid \"Hen\"\nmsgstr \"Huhn\""),
                ElementsAre("farm.de.po, line 2: a string has no closing quote"));
    EXPECT_EQ(german.translate(phrase("Cow") + phrase("Hay") + phrase("Hen")), "KuhHayHuhn");
    EXPECT_THAT(german.load("farm.de.mo", mo_file(false).substr(0, 50)), ElementsAre("farm.de.mo: it ends too soon"));
    EXPECT_THAT(german.load("farm.de.mo", mo_file(false).replace(32, 4, 4, '\xff')),
                ElementsAre("farm.de.mo: message 1 is cut short"));
    EXPECT_EQ(german.translate(phrase("Cow", "zoo")), "Bovin");
    EXPECT_THAT(german.load("a.de.tr", "a\nb\nc\nd\ne").back(), HasSubstr("2 more"));
    EXPECT_THAT(german.load("a.de.tr", std::string(Translations::max_file_bytes + 1, '=')),
                ElementsAre(HasSubstr("larger")));
}

TEST(Translations, NestingCannotExplode) {
    Translations bomb;
    bomb.load("a.de.tr", "# textdomain: farm\n@1=@1@1@1@1@1@1@1@1");
    std::string marked = "é";
    for (int depth = 0; depth < 5000; ++depth) {
        marked = phrase(argument(marked));
        if (depth == 20 || depth == 4999) {
            EXPECT_LE(bomb.translate(marked).size(), Translations::max_growth + 8 * marked.size());
        }
    }
}

TEST(Translations, NoDamageToAFileOrATextBreaksThem) {
    const std::vector<std::pair<std::string, std::string>> files{
        {"farm.x.tr", tr_file}, {"farm.x.po", po_file}, {"farm.x.mo", mo_file(false)}};
    using Damage = std::vector<std::pair<std::uint16_t, char>>;
    test::check_property(
        [&](const Damage& damage) {
            const auto damaged = [&](std::string text) {
                for (const auto& [place, byte] : std::span(damage).first(damage.size() % 6))
                    text[place % text.size()] = byte;
                return text;
            };
            Translations translations;
            for (const auto& [name, bytes] : files)
                RC_ASSERT(translations.load(name, damaged(bytes)).size() <= 4U);
            const Rich rich =
                parse_escapes(translations.translate(damaged(counted(5) + red + phrase(argument(counted(1))))));
            RC_ASSERT(rich.text == valid_utf8(rich.text));
            RC_ASSERT(rich.text.find('\x1b') == std::string::npos);
        },
        500);
}

TEST(PluralRule, FollowsC) {
    EXPECT_EQ(PluralRule("1 + 2 * n - 4 / 2 - 1").form(5), 8U);
    EXPECT_EQ(PluralRule("!n || n >= 3 && n != 4").form(0), 1U);
    EXPECT_EQ(PluralRule("n < 1 ? 7 : n <= 1 ? 8 : 9").form(1), 8U);
    EXPECT_EQ(PluralRule("n / 0 + n % 0").form(3), 0U);
    for (const std::string& bad : {""s, "n +"s, "(n"s, "n ? 1"s, "n n"s, "n = 1"s, std::string(100, '!') + "n"})
        EXPECT_THROW(PluralRule{bad}, wire::FormatError) << bad;
}

TEST(Language, ComesFromTheSettingOrTheLocale) {
    EXPECT_EQ(choose_language("fr", "de_DE.UTF-8"), "fr");
    EXPECT_EQ(choose_language("en", "de_DE.UTF-8"), "");
    for (const auto& [locale, code] : {std::pair("de_AT.UTF-8", "de"),
                                       {"pt_BR:pt", "pt_BR"},
                                       {"pt_PT", "pt"},
                                       {"zh_SG", "zh_CN"},
                                       {"sr_RS@latin", "sr_Latn"},
                                       {"C.UTF-8", ""},
                                       {"", ""}})
        EXPECT_EQ(choose_language("", locale), code);
    EXPECT_TRUE(Translations::is_file_for("farm.pt.po", "pt"));
    EXPECT_FALSE(Translations::is_file_for("farm.pt_BR.tr", "pt"));
}

} // namespace
} // namespace welkin::text
