#include "text/layout.h"

#include "platform/files.h"
#include "support/property.h"
#include "text/field.h"
#include "text/fonts.h"
#include "text/utf8.h"

#include <gmock/gmock.h>

namespace welkin::text {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using Key = Field::Key;

/// Of every letter in the monospace font.
constexpr float letter = 10;

std::shared_ptr<const Font> mono() {
    static const std::shared_ptr<const Font> font = Fonts().font({.mono = true});
    return font;
}

std::vector<std::string> wrapped(const std::string& text, float letters) {
    const Layout layout(mono(), {text}, letters * letter);
    std::vector<std::string> lines;
    for (const Layout::Line& line : layout.lines())
        lines.push_back(text.substr(line.begin, line.end - line.begin));
    return lines;
}

TEST(Fonts, HaveTheStockClientsMetrics) {
    Fonts fonts;
    EXPECT_EQ(fonts.font()->line_height(), 19);
    EXPECT_EQ(fonts.font()->ascent(), 15);
    EXPECT_EQ(mono()->width("iW"), 2 * letter);
    EXPECT_GT(fonts.font({.bold = true})->width("Welkin"), fonts.font()->width("Welkin"));
    EXPECT_EQ(fonts.font()->width("你\u200d"), 16);
}

TEST(Fonts, FollowTheScaleAndOptions) {
    Fonts fonts;
    const float large = fonts.font({.size = 32})->line_height();
    const unsigned revision = fonts.revision();
    fonts.configure({}, 1);
    EXPECT_EQ(fonts.revision(), revision);
    fonts.configure({}, 2);
    EXPECT_NE(fonts.revision(), revision);
    EXPECT_EQ(fonts.font()->line_height(), large);
    fonts.configure({.normal = {.size = 27, .size_divisible_by = 16, .files = {"no such.ttf"}}}, 1);
    EXPECT_EQ(fonts.font()->line_height(), large);
    EXPECT_THAT(fonts.tidy(), ElementsAre(HasSubstr("no such.ttf")));
    EXPECT_LT(fonts.font({.size = 1 << 30})->line_height(), 2 * Fonts::max_pixels);
}

TEST(Fonts, AServerMayReplaceThem) {
    const std::string file = platform::read_file(WELKIN_FONT_FOLDER "/Cousine-Regular.ttf");
    Fonts fonts;
    fonts.use_media_font("bold.ttf", std::make_shared<std::string>(file.substr(0, 100)));
    fonts.use_media_font("regular.ttf", std::make_shared<std::string>(file));
    EXPECT_EQ(fonts.font()->width("i"), letter);
    EXPECT_LT(fonts.font({.bold = true})->width("i"), letter);
    EXPECT_THAT(fonts.tidy(), ElementsAre(HasSubstr("bold.ttf")));

    test::check_property([&](const std::vector<std::pair<std::uint16_t, char>>& damage) {
        auto damaged = std::make_shared<std::string>(file);
        for (const auto& [place, byte] : damage)
            (*damaged)[place % 4096] = byte;
        fonts.use_media_font("regular.ttf", damaged);
        paint::List list;
        const Layout layout(fonts.font(), {"Wé"});
        layout.paint(list, {});
        RC_ASSERT(layout.size().y >= 1 && layout.size().y <= 200 && layout.size().x <= 300);
    });
}

TEST(Fonts, HugeGlyphsStayWithinABudget) {
    Fonts fonts;
    const auto font = fonts.font({.size = 500});
    paint::List list;
    for (char32_t character = 0x4e00; character < 0x5e00; ++character)
        font->paint(list, character, {}, paint::white);
    EXPECT_LT(list.pictures().size(), 200U);
    list.clear();
    fonts.tidy();
    font->paint(list, 'a', {}, paint::white);
    EXPECT_FALSE(list.empty());
}

TEST(Layout, Wraps) {
    EXPECT_THAT(wrapped("one two three", 7), ElementsAre("one two", "three"));
    EXPECT_THAT(wrapped("a unbreakable", 5), ElementsAre("a", "unbre", "akabl", "e"));
    EXPECT_THAT(wrapped("a\r\n\nb\rc\n", 0), ElementsAre("a", "", "b", "c", ""));
    EXPECT_THAT(wrapped("a 你好吗", 6), ElementsAre("a 你好", "吗"));
    EXPECT_THAT(wrapped("ab", 0.1F), ElementsAre("a", "b"));
    EXPECT_THAT(wrapped("", 5), ElementsAre(""));
}

TEST(Layout, AlignsAndFindsCarets) {
    const Layout layout(mono(), {"abcd\né"}, 0, Align::right);
    const float line = layout.line_height();
    EXPECT_EQ(layout.size(), glm::vec2(4 * letter, 2 * line));
    EXPECT_EQ(layout.caret(5), glm::vec2(3 * letter, line));
    EXPECT_EQ(layout.offset_at({16, -50}), 2U);
    EXPECT_EQ(layout.offset_at({1e9, 1e9}), 7U);
    EXPECT_THAT(layout.cover(3, 7),
                ElementsAre(paint::Rect{{30, 0}, {50, line}}, paint::Rect{{30, line}, {40, 2 * line}}));
}

TEST(Layout, PaintsColoursOverShadowsAndOnlyWhatShows) {
    paint::List list;
    Layout(mono(), parse_escapes("a \x1b(c@#00f)b")).paint(list, {}, {255, 0, 0, 255}, 0.5F);
    std::vector<paint::Color> colors;
    for (const paint::List::Quad& quad : list.quads())
        colors.push_back(quad.corners[0].color);
    EXPECT_THAT(colors, ElementsAre(paint::Color(255, 0, 0, 128), paint::Color(0, 0, 255, 128)));
    const auto is_shadow = [](media::Pixel pixel) { return pixel.r == 0 && pixel.a > 100; };
    EXPECT_TRUE(std::ranges::any_of(list.pictures()[1]->pixels, is_shadow));

    list.clear();
    list.push_clip({{0, 0}, {3 * letter, 2 * mono()->line_height()}});
    Layout(mono(), {std::string(10'000, 'x')}, 100 * letter).paint(list, {0, -20 * mono()->line_height()});
    EXPECT_EQ(list.quads().size(), 3U * 2);
}

TEST(Layout, LinesFitAndLoseNothingButBreaks) {
    const std::vector<std::string> pieces{"a", "W", " ", "\n", "é", "你", "\u0301"};
    test::check_property([&](const std::vector<std::uint8_t>& choices, std::uint8_t width) {
        std::string text;
        for (const std::uint8_t choice : choices)
            text += pieces[choice % pieces.size()];
        const Layout layout(mono(), {text}, 20 + width);
        std::size_t end = 0;
        for (const Layout::Line& line : layout.lines()) {
            RC_ASSERT(line.width <= 20 + width);
            RC_ASSERT(line.begin == end || (line.begin == end + 1 && (text[end] == ' ' || text[end] == '\n')));
            RC_ASSERT(layout.line_of(layout.offset_at(layout.caret(line.begin))) == layout.line_of(line.begin));
            end = line.end;
        }
        RC_ASSERT(end == text.size());
    });
}

Field field_with(std::string_view text, const Field::Options& options = {}) {
    Field field(options);
    field.place(paint::Rect::at({100, 100}, {6 * letter + 1, 2 * mono()->line_height()}), mono());
    field.set_text(text);
    return field;
}

TEST(Field, EditsByCharactersAndWords) {
    Field field = field_with("aé你🌙");
    field.press(Key::left, {});
    field.press(Key::backspace, {});
    field.type("-\r\n\a");
    EXPECT_EQ(field.text(), "aé- 🌙");
    field.set_text("/give default:dirt ");
    field.press(Key::backspace, {.control = true});
    EXPECT_EQ(field.text(), "/give default:");
    field.press(Key::home, {});
    field.press(Key::right, {});
    field.press(Key::right, {.control = true, .shift = true});
    EXPECT_EQ(field.cut(), "give");
    EXPECT_FALSE(field.press(Key::new_line, {}));
    EXPECT_FALSE(field.press(Key::up, {}));
}

TEST(Field, UndoesAWordAtATime) {
    Field field = field_with("");
    for (const char* typed : {"h", "i", " ", "y", "ö", "u"})
        field.type(typed);
    field.press(Key::undo, {});
    EXPECT_EQ(field.text(), "hi ");
    field.press(Key::redo, {});
    EXPECT_EQ(field.text(), "hi yöu");
}

TEST(Field, ScrollsToItsCaretAndKeepsItsColumn) {
    Field field = field_with("abcde\nx\nabcde fg", {.editor = {.multiline = true}});
    field.press(Key::end, {});
    for (const std::size_t caret : {7, 13, 16}) {
        field.press(Key::down, {});
        EXPECT_EQ(field.editor().caret(), caret);
    }
    EXPECT_EQ(field.scroll(), 2 * mono()->line_height());
    field.click({101, 101});
    field.drag({131, 101});
    EXPECT_EQ(field.copy(), "abc");
    field.click({111, 101}, 2);
    EXPECT_EQ(field.copy(), "abcde");
    EXPECT_EQ(field_with("a long line of text").caret_box().min.x, 100 + 6 * letter);
    EXPECT_EQ(field_with("ab", {.alignment = {0.5, 0}}).caret_box().min.x, 100 + 4 * letter);
}

TEST(Field, APasswordIsNeitherShownNorCopied) {
    Field field = field_with("é你b", {.password = true});
    paint::List list;
    field.paint(list, {}, false);
    EXPECT_EQ(list.pictures().size(), 1U);
    field.click({121, 110});
    EXPECT_EQ(field.editor().caret(), 5U);
    field.press(Key::select_all, {});
    EXPECT_EQ(field.cut(), "");
    EXPECT_EQ(field.text(), "é你b");
}

TEST(Field, CompositionShowsButIsNotText) {
    Field field = field_with("a");
    field.compose("ni");
    EXPECT_EQ(field.text(), "a");
    EXPECT_EQ(field.caret_box().min.x, 100 + 3 * letter);
    field.type("你");
    EXPECT_EQ(field.caret_box().min.x, 100 + letter + 16);
}

TEST(Field, AnyEditsLeaveValidTextAndCanBeUndone) {
    const std::string start = "one twö\n你";
    test::check_property(
        [&](const std::vector<std::uint16_t>& steps, bool multiline, bool password, bool read_only) {
            Field field = field_with(start, {{multiline, 40}, password, read_only});
            for (const unsigned step : steps) {
                const unsigned choice = step / 4;
                switch (step % 4) {
                case 0: field.type(std::array{"é", "🌙 ", "\r\n", "\xe4", "x"}[choice % 5]); break;
                case 1: field.click({90 + choice % 80, 90 + choice % 61}, 1 + choice % 3, choice & 8); break;
                case 2: field.compose(choice & 1 ? "に" : ""); break;
                default: field.press(static_cast<Key>(choice % 14), {(choice & 16) != 0, (choice & 32) != 0});
                }
                paint::List list;
                field.paint(list, {}, true);
                RC_ASSERT(field.text() == valid_utf8(field.text()) && field.text().size() <= 40U);
                RC_ASSERT(!continues_character(field.text()[field.editor().caret()]));
                RC_ASSERT(!read_only || field.text() == start);
            }
            for (std::size_t step = 0; step < steps.size(); ++step)
                field.press(Key::undo, {});
            RC_ASSERT(field.text() == start);
        },
        300);
}

} // namespace
} // namespace welkin::text
