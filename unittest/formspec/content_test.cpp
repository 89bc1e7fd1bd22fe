#include "desk.h"
#include "formspec/hypertext/flow.h"
#include "formspec/syntax.h"
#include "support/property.h"

namespace welkin::formspec {
namespace {

using Texts = std::vector<std::string>;

struct Content : testing::Test, Desk {
    Content() {
        own_inventory.update("List main 3\nItem dirt 9\nEmpty\nItem stone 2\n");
        node_inventory.update("List box 2\nEmpty\nEmpty\n");
    }
    /// The values that the element `name` has sent since the last call.
    Texts events(const std::string& name = "t") {
        Texts values;
        for (const Fields& fields : take_sent())
            values.push_back(fields.contains(name) ? fields.at(name) : "none");
        return values;
    }
    /// The middle of a table's line, which counts from 0.
    glm::vec2 line(int index, float x = 20) {
        return glm::vec2(x, (fonts().font()->line_height() + 4) * (static_cast<float>(index) + 0.5F)) / unit;
    }
};

TEST_F(Content, ListsShowTheirPartInTheirStyleAndColours) {
    show("style_type[list;size=0.5,1;spacing=0.1]list[current_player;main;1,1;4,1;1]listcolors[red;blue;lime]");
    move_to({1.7, 1.5});
    const paint::List list = frame();
    ASSERT_EQ(painted_items.size(), 1U);
    EXPECT_EQ(painted_items[0].first, paint::Rect::at({96, 60}, {30, 60}));
    EXPECT_EQ(color_at(list, {70, 70}), paint::Color(255, 0, 0, 255));
    EXPECT_EQ(color_at(list, {100, 70}), paint::Color(0, 0, 255, 255));
    EXPECT_EQ(color_at(list, {59, 70}), paint::Color(0, 255, 0, 255));
    EXPECT_EQ(color_at(list, {140, 70}), color_at(list, {400, 400}));
}

TEST_F(Content, AHeldStackFollowsThePointerThroughANewLayoutAndCostsNothingAtClosing) {
    show("list[current_player;main;0,0;3,1]");
    click({0.5, 0.5}, Pointer::Button::right);
    show("list[current_player;main;0,0;3,1]label[1,5;new]");
    move_to({5, 5});
    frame();
    EXPECT_EQ(painted_items.front().second.count, 4);
    EXPECT_EQ(painted_items.back(),
              std::pair(paint::Rect::around({300, 300}, {60, 60}), content::ItemStack{"dirt", 5}));
    form.cancel();
    EXPECT_EQ(actions, Texts{});
}

TEST_F(Content, AClickBesideTheFormDropsInsteadOfClosing) {
    show("list[current_player;main;0,0;3,1]");
    click({0.5, 0.5});
    click({12, 12});
    EXPECT_EQ(actions, Texts{"Drop 9 current_player main 0"});
    EXPECT_FALSE(form.is_closed());
}

TEST_F(Content, ShiftFollowsTheRingIntoTheFormsNode) {
    node = {1, -2, 3};
    show("list[context;box;0,2;2,1]list[player:ann;main;0,0;3,1]listring[]");
    point({.kind = Pointer::Kind::press, .position = {3, 0.5}, .button = Pointer::Button::left, .shift = true});
    EXPECT_EQ(actions, Texts{"MoveSomewhere 2 current_player main 2 nodemeta:1,-2,3 box"});
}

TEST_F(Content, ClicksPassThroughAListWhereItHasNoSlot) {
    show("button[4,0;1,1;t;B]list[current_player;main;0,0;8,1]");
    click({4.5, 0.5});
    EXPECT_EQ(events(), Texts{"B"});
}

TEST_F(Content, LongListsAndTablesPaintOnlyWhatIsInSight) {
    std::string slots = "List main 0\n";
    std::string rows;
    for (int count = 0; count < 20'000; ++count) {
        slots += "Item dirt\n";
        rows += "x,";
    }
    own_inventory.update(slots);
    show("list[current_player;main;0,0;2,10000]textlist[5,0;4,4;t;" + rows + ";15000]");
    EXPECT_LT(frame().quads().size(), 200U);
    EXPECT_LE(painted_items.size(), 18U);
}

TEST_F(Content, TextListsReportClicksKeysAndSearches) {
    show("textlist[0,0;5,5;t;#ff0000apple,##berry,Bean,cherry]");
    click(line(1));
    click(line(1), Pointer::Button::left, 2);
    tap(Key::end);
    tap(Key::down);
    tap(Key::enter);
    EXPECT_EQ(events(), (Texts{"CHG:2", "CHG:2", "DCL:2", "CHG:4", "DCL:4"}));
    for (const char* letter : {"b", "e", "a"})
        type(letter);
    frame();
    type("A");
    EXPECT_EQ(events(), (Texts{"CHG:2", "CHG:3", "CHG:1"}));
}

TEST_F(Content, TablesAlignColumnsAndReportThem) {
    show("tablecolumns[color;text,width=10,padding=0;image,1=a.png,padding=0]table[0,0;9,5;t;red,a,0,,bbb,1]");
    const float em = fonts().font()->width("M");
    const paint::Rect image = area_of(frame(), picture("a.png"));
    EXPECT_EQ(image.min, glm::vec2(10 * em, image.height()));
    EXPECT_EQ(image.height(), fonts().font()->line_height() + 4);
    click(line(0, 9 * em));
    click(line(1, 10 * em + 3));
    click(line(0, 30 * em));
    EXPECT_EQ(events(), (Texts{"CHG:1:2", "CHG:2:3", "CHG:1:0"}));
}

TEST_F(Content, TreesOpenAndCloseAndStaySoInTheNextForm) {
    const std::string tree = "tablecolumns[tree;text]table[0,0;9,5;t;0,a,1,b,2,c,1,d,0,e";
    show(tree + "]");
    click(line(1, 400));
    click(line(0, 10));
    show(tree + "]label[0,9;new]");
    for (const Key key : {Key::up, Key::up, Key::right, Key::right, Key::left, Key::left, Key::down})
        tap(key);
    EXPECT_EQ(events(), (Texts{"CHG:5:0", "CHG:4:0", "CHG:2:0", "CHG:3:0", "CHG:2:0", "CHG:4:0"}));
    show(tree + ";3]", "another");
    tap(Key::up);
    EXPECT_EQ(events(), Texts{"CHG:2:0"});
}

TEST_F(Content, ModelsSpinPlayAndFollowTheMouse) {
    show("model[0,0;4,4;m;a.b3d;a.png,b\\,c.png;-10,20;true;;90,200;4]");
    frame(3);
    EXPECT_EQ(models.at(0).textures, (Texts{"a.png", "b,c.png"}));
    EXPECT_EQ(models.at(0).rotation, glm::vec2(-10, -70));
    EXPECT_EQ(models.at(0).frame, 92);
    point({Pointer::Kind::press, {1, 1}, Pointer::Button::left});
    move_to({2, 9});
    frame(0);
    EXPECT_EQ(models.at(0).rotation, glm::vec2(-60, -10));
}

/// With `|` between pieces, and `/` between paragraphs.
std::string pieces_of(std::string_view markup) {
    std::string text;
    for (const hypertext::Paragraph& paragraph : hypertext::read_markup(markup).paragraphs) {
        for (const hypertext::Piece& piece : paragraph.pieces)
            text += piece.text + (piece.text.empty() ? "" : "|");
        text += '/';
    }
    return text;
}

TEST(Markup, KeepsAsTextWhatIsNoTag) {
    EXPECT_EQ(pieces_of("a<b>b</b> \\<i> <no> <img> 1<2"), "a|b| |<i>| |<no>| |<img>| |1<2|/");
    EXPECT_EQ(pieces_of("a\r\n\r\n  b\n<center>c</center>\n\nd"), "a|//b|/c|/d|/");
    EXPECT_EQ(pieces_of("<img name='a \\'b>.png'><item name=\"open>"), "a 'b>.png|<item| |name=\"open>|/");
}

TEST(Markup, StylesNestAndCloseInAnyOrder) {
    const hypertext::Document document = hypertext::read_markup(
        "<global color=red halign=right margin=9><tag name=t size=30 font=mono><t><b>a</t>b</b><action name=x>c");
    const std::vector<hypertext::Piece>& pieces = document.paragraphs.at(0).pieces;
    EXPECT_EQ(document.margin, 9);
    EXPECT_EQ(document.paragraphs[0].align, hypertext::Align::right);
    EXPECT_EQ(pieces.at(0).look.font, (text::FontSpec{true, true, false, 30}));
    EXPECT_EQ(pieces.at(1).look.font, (text::FontSpec{false, true, false, 16}));
    EXPECT_EQ(pieces.at(1).look.color, paint::Color(255, 0, 0, 255));
    EXPECT_TRUE(pieces.at(2).look.is_underlined);
}

TEST(Markup, TagsThatAreNeverClosedStayInForcePastTheLimit) {
    std::string markup = "<b>";
    for (std::size_t count = 0; count < 10 * hypertext::max_open_tags; ++count)
        markup += "<i>";
    EXPECT_TRUE(hypertext::read_markup(markup + "a").paragraphs.at(0).pieces.at(0).look.font.bold);
}

TEST_F(Content, HypertextFlowsAroundFloatsAndWraps) {
    const std::string item = "<item name=dirt width=100>";
    show("hypertext[0,0;5,9;t;<item name=a float=left width=50><item name=b float=right>" + item + item + "\n<right>" +
         item + "</right>]");
    frame();
    std::vector<glm::vec2> corners;
    corners.reserve(painted_items.size());
    for (const auto& [area, stack] : painted_items)
        corners.push_back(area.min);
    EXPECT_EQ(corners, (std::vector<glm::vec2>{{3, 3}, {217, 3}, {63, 3}, {3, 103}, {197, 213}}));
}

TEST_F(Content, HypertextScrollsToItsActions) {
    show("hypertext[0,0;5,2;t;<img name=a.png height=500>\n<action name=go url=https://a.example>Going on</action>]");
    click({0.3, 1.8});
    EXPECT_EQ(events(), Texts{});
    turn_wheel({1, 1}, -100);
    frame();
    click({0.3, 1.8});
    EXPECT_EQ(form.cursor(), Cursor::hand);
    EXPECT_EQ(events(), Texts{"action:go"});
    EXPECT_EQ(urls, Texts{"https://a.example"});
}

TEST_F(Content, HypertipsShowOverTheirAreaOrElement) {
    show("button[5,5;1,1;b;]hypertip[b;;10;n;<item name=a>]hypertip[0,0;1,1;2,3;10;n;<item name=b>]");
    move_to({0.5, 0.5});
    frame();
    EXPECT_EQ(painted_items.at(0).first.min, glm::vec2(123, 183));
    move_to({5.5, 5.5});
    frame();
    EXPECT_EQ(painted_items.at(0).second.name, "a");
}

TEST_F(Content, TooMuchMarkupOrTooManyCellsAreRefusedByName) {
    show("hypertext[0,0;5,2;t;" + std::string(2 << 20, '<') + "]");
    EXPECT_NE(form.page().problem.find("bytes of markup"), std::string::npos);
    show("textlist[0,0;5,2;t;" + std::string(1 << 20, ',') + "]");
    EXPECT_NE(form.page().problem.find("cells"), std::string::npos);
}

std::string any_of(const Texts& parts, int count) {
    std::string text;
    for (; count > 0; --count)
        text += *rc::gen::elementOf(parts);
    return text;
}

TEST_F(Content, AnyMarkupIsPaintedWithinItsElement) {
    test::check_property([this] {
        const Texts parts{"<",
                          ">",
                          "/",
                          " ",
                          "\n",
                          "=",
                          "'",
                          "\\\\",
                          "word",
                          "\xe4\xb8\xad",
                          "\xff",
                          "<b>",
                          "</b>",
                          "<justify>",
                          "</justify>",
                          "<style size=",
                          "<global margin=",
                          "-99>",
                          "0>",
                          "99999999999>",
                          "<action name=a>",
                          "<img name=a float=left width=",
                          "<img name=a float=right>"};
        show("bgcolor[;neither]hypertext[1,1;3,2;t;" + any_of(parts, 40) + "]");
        const paint::List list = frame();
        for (const paint::List::Quad& quad : list.quads())
            for (const paint::Vertex& corner : quad.corners)
                RC_ASSERT(paint::Rect::at({60, 60}, {180, 120}).grown(1).contains(corner.position));
    });
}

TEST_F(Content, AnyTableReportsOnlyRowsThatItHas) {
    test::check_property([this] {
        const Texts columns{";tree",     ";text", ";color",        ";image",  ";indent",
                            ",width=-9", ",1=a",  ",align=inline", ",span=-1"};
        show("tablecolumns[tree" + any_of(columns, 4) + "]table[0,0;5,1;t;" +
             any_of({"0,", "1,", "2,", "-1,", "red,", "9999999999,"}, 11) + ";" + any_of({"", "1", "9"}, 2) + "]");
        for (int step = 0; step < 12; ++step) {
            tap(*rc::gen::element(Key::up, Key::down, Key::left, Key::right, Key::end, Key::page_up));
            click(line(*rc::gen::element(0, 1, 2), *rc::gen::element(10.0F, 40.0F)), Pointer::Button::left,
                  step % 2 + 1);
        }
        frame();
        for (const std::string& event : events())
            RC_ASSERT(to_int(event.substr(4)) >= 1 && to_int(event.substr(4)) <= 12);
    });
}

} // namespace
} // namespace welkin::formspec
