#include "desk.h"
#include "text/field.h"

#include <gmock/gmock.h>

namespace welkin::formspec {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using Sent = std::vector<Fields>;
constexpr Pointer::Button left = Pointer::Button::left;

TEST(Fields, AButtonSendsItselfAndWhatHoldsAValue) {
    Desk desk;
    desk.show(
        "style[go;sound=click]button[0,0;1,1;go;Go\\;]button[1,0;1,1;other;]field[0,1;3,1;line;;a\\,b]"
        "pwdfield[0,2;3,1;secret;]textarea[0,3;3,1;;;read only]checkbox[0,5;tick;;true]"
        "dropdown[0,6;3;value;x,y;2]dropdown[3,6;3;index;x,y;2;true]dropdown[6,6;3;none;x,y;0]"
        "scrollbar[0,8;5,1;horizontal;bar;2000]tabheader[0,0;tabs;a,b;1]animated_image[5,0;1,1;film;a.png;4;100;2]");
    desk.frame(0.25);
    desk.click({0.5, 0.5});
    EXPECT_EQ(desk.sent, (Sent{{{"go", "Go;"},
                                {"line", "a,b"},
                                {"secret", ""},
                                {"value", "y"},
                                {"index", "2"},
                                {"bar", "VAL:1000"},
                                {"film", "4"}}}));
    EXPECT_THAT(desk.sounds, ElementsAre("click"));
    EXPECT_FALSE(desk.form.is_closed());
}

TEST(Fields, AButtonThatIsLetGoElsewhereOrCoveredSendsNothing) {
    Desk desk;
    desk.show("button[0,0;2,1;go;]box[1,0;1,1;red]image[0,0;1,1;a.png]");
    desk.point({Pointer::Kind::press, {0.5, 0.5}, left});
    desk.point({Pointer::Kind::release, {5, 5}, left});
    desk.click({1.5, 0.5});
    EXPECT_THAT(desk.sent, IsEmpty());
    desk.click({0.5, 0.5});
    EXPECT_EQ(desk.sent.size(), 1U) << "pictures let clicks through";
}

TEST(Fields, ExitButtonsCloseEvenWhereEscapeDoesNot) {
    Desk desk;
    desk.show("allow_close[false]field[0,1;3,1;line;;a]button_url_exit[0,0;1,1;bye;Bye;https://example.org/]");
    desk.tap(Key::escape);
    EXPECT_EQ(desk.take_sent(), (Sent{{{"try_quit", "true"}, {"line", "a"}}}));
    desk.click({0.5, 0.5});
    EXPECT_EQ(desk.take_sent(), (Sent{{{"quit", "true"}, {"bye", "Bye"}, {"line", "a"}}}));
    EXPECT_TRUE(desk.form.is_closed());
    EXPECT_THAT(desk.urls, ElementsAre("https://example.org/"));
}

TEST(Fields, EscapeOrAClickOutsideSendsOnlyQuit) {
    for (const bool by_key : {true, false}) {
        Desk desk;
        desk.show("field[0,1;3,1;line;;a]");
        by_key ? desk.tap(Key::escape) : desk.click({12, 12});
        desk.tap(Key::escape);
        EXPECT_EQ(desk.sent, (Sent{{{"quit", "true"}}}));
    }
}

TEST(Fields, EnterNamesItsFieldAndClosesUnlessToldNotTo) {
    Desk desk;
    desk.show("field[0,0;3,1;a;;]field[0,1;3,1;b;;]field_close_on_enter[a;false]");
    desk.type("héllo");
    desk.tap(Key::enter);
    desk.tap(Key::up);
    desk.tap(Key::tab);
    desk.tap(Key::enter);
    EXPECT_EQ(desk.sent,
              (Sent{{{"a", "héllo"}, {"b", ""}, {"key_enter", "true"}, {"key_enter_field", "a"}},
                    {{"a", "héllo"}, {"b", ""}, {"key_up", "true"}},
                    {{"a", "héllo"}, {"b", ""}, {"key_enter", "true"}, {"key_enter_field", "b"}, {"quit", "true"}}}));
}

TEST(Fields, MarkedTextIsShownPlainAndGoesBackAsItCame) {
    Desk desk;
    const std::string marked = "\x1b(c@#f00)red\r\n";
    desk.show("textarea[0,0;3,1;a;;" + marked + "]button[0,2;1,1;go;]");
    EXPECT_TRUE(desk.form.edited_text()->text().starts_with("red"));
    desk.click({0.5, 2.5});
    EXPECT_EQ(desk.sent.at(0).at("a"), marked);
}

TEST(Fields, CheckboxesAndTabsSendOnlyTheirOwnChanges) {
    Desk desk;
    desk.show("checkbox[0,3;tick;Tick]tabheader[0,1;tabs;One,Two,Three;1]");
    desk.click({0.1, 3});
    desk.tap(Key::space);
    desk.click({0.2, 0.6});
    desk.click({1.2, 0.6});
    desk.tap(Key::tab, false, true);
    EXPECT_EQ(desk.sent, (Sent{{{"tick", "true"}}, {{"tick", "false"}}, {{"tabs", "2"}}, {{"tabs", "3"}}}));
}

TEST(Fields, AChangedDropdownSilencesTheOthers) {
    Desk desk;
    desk.show("dropdown[0,0;3;a;1,2,3,4,5,6,7,8;1]dropdown[4,0;3;b;x,y;1]button[0,1;3,3;under;]");
    const float row = (desk.fonts().font()->line_height() + 4) / Desk::unit;
    desk.click({1, 0.5});
    desk.turn_wheel({1, 1.1}, -2);
    desk.frame();
    desk.click({1, 1 + 1.5F * row});
    desk.tap(Key::down);
    EXPECT_EQ(desk.take_sent(), (Sent{{{"a", "4"}}, {{"a", "5"}}}));

    desk.click({1, 0.5});
    desk.tap(Key::escape);
    EXPECT_THAT(desk.sent, IsEmpty()) << "Escape closes the list, not the form";
}

TEST(Fields, ASizelessFormGetsAProceedButtonAndReadsTheNode) {
    Desk desk;
    desk.node = {1, 2, 3};
    desk.metadata["text"] = "Keep out";
    desk.show_whole("field[text;;${text}]field[raw;;\\${text}]");
    desk.click(desk.form.page().elements.back()->rect.center() / Desk::unit);
    EXPECT_EQ(desk.sent, (Sent{{{"text", "Keep out"}, {"raw", "${text}"}, {"quit", "true"}}}));
}

TEST(Focus, StartsOnAnEmptyFieldOrTheLastButtonOrWhereItIsAsked) {
    const auto first = [](const std::string& elements) {
        Desk desk;
        desk.show(elements);
        return desk.form.focused()->name;
    };
    const std::string buttons = "button[0,0;1,1;a;]button[0,0;1,1;b;]";
    EXPECT_EQ(first(buttons), "b");
    EXPECT_EQ(first(buttons + "field[0,0;1,1;c;;x]field[0,0;1,1;d;;y]"), "c");
    EXPECT_EQ(first("field[0,0;1,1;c;;x]field[0,0;1,1;d;;]field[0,0;1,1;e;;]" + buttons), "d");
    EXPECT_EQ(first("set_focus[a]" + buttons), "a");
}

TEST(Focus, StaysWhenTheFormIsSentAgainUnlessForced) {
    Desk desk;
    const std::string fields = "field[0,0;1,1;a;;]field[0,1;1,1;b;;]";
    desk.show("set_focus[a]" + fields);
    desk.tap(Key::tab, true);
    desk.show("set_focus[a]label[0,0;new]" + fields);
    EXPECT_EQ(desk.form.focused()->name, "b");
    desk.show("set_focus[a;true]" + fields);
    EXPECT_EQ(desk.form.focused()->name, "a");
}

TEST(Resending, KeepsTypingThatTheServerHasNotSeen) {
    Desk desk;
    const auto show = [&](const std::string& given, const std::string& news, const std::string& name = "form") {
        desk.show("label[5,5;" + news + "]field[0,0;3,1;a;;" + given + "]field_close_on_enter[a;false]", name);
        return desk.form.edited_text()->text();
    };
    show("", "1");
    desk.type("hi");
    EXPECT_EQ(show("", "2"), "hi");
    desk.tap(Key::enter);
    EXPECT_EQ(show("", "3"), "") << "the server has it, and clears the field";
    desk.type("sto");
    desk.tap(Key::enter);
    desk.type("ne");
    EXPECT_EQ(show("sto", "4"), "stone") << "the answer came while the player typed on";
    EXPECT_EQ(show("other", "5"), "other");
    desk.type("!");
    EXPECT_EQ(show("other", "5", "another form"), "other");
}

TEST(Resending, LosesNoClickAndResizingLosesNothing) {
    Desk desk;
    desk.show("button[0,0;1,1;go;1]");
    desk.point({Pointer::Kind::press, {0.5, 0.5}, left});
    desk.show("button[0,0;1,1;go;2]dropdown[2,0;2;d;x,y;1]");
    desk.point({Pointer::Kind::release, {0.5, 0.5}, left});
    desk.turn_wheel({3, 0.5}, -1);
    desk.screen.size.x += 100;
    desk.show_whole(desk.form.source().text);
    desk.click({0.5, 0.5});
    EXPECT_EQ(desk.sent, (Sent{{{"go", "2"}, {"d", "x"}}, {{"d", "y"}}, {{"go", "2"}, {"d", "y"}}}));
}

std::string scrolling(const std::string& more = "", const std::string& value = "0") {
    return "scroll_container[1,1;4,2;bar;vertical;0.1;1]button[0,0;1,1;top;]button[0,5;1,1;end;]scroll_container_end[]"
           "scrollbar[6,0;0.5,6;vertical;bar;" +
           value + "]" + more;
}

TEST(Scrolling, MovesAndClipsTheContents) {
    Desk desk;
    desk.show(scrolling());
    desk.turn_wheel({1.5, 1.5}, -1);
    desk.frame();
    EXPECT_EQ(desk.form.find("top")->rect.min, glm::vec2(60, 0));
    desk.click({1.5, 0.5});
    desk.turn_wheel({3, 2}, -100);
    EXPECT_EQ(desk.sent, (Sent{{{"bar", "CHG:10"}}, {{"bar", "CHG:50"}}}))
        << "6 units and 1 of padding, in a view of 2";
}

TEST(Scrolling, TheThumbFollowsThePointerAndArrowsRepeat) {
    Desk desk;
    desk.show("scrollbaroptions[min=100;max=200;smallstep=5]scrollbar[0,0;10,1;horizontal;bar;0]");
    desk.point({Pointer::Kind::press, {1.5, 0.5}, left});
    desk.move_to({5, 20});
    desk.point({Pointer::Kind::release, {5, 20}, left});
    desk.point({Pointer::Kind::press, {9.5, 0.5}, left});
    desk.frame(0.2);
    desk.frame(0.2);
    EXPECT_EQ(desk.sent, (Sent{{{"bar", "CHG:150"}}, {{"bar", "CHG:155"}}, {{"bar", "CHG:160"}}}));
}

TEST(Scrolling, TabBringsTheFocusIntoView) {
    Desk desk;
    desk.show(scrolling());
    desk.tap(Key::tab);
    desk.tap(Key::tab);
    const Element& end = *desk.form.find("end");
    EXPECT_EQ(desk.form.focused(), &end);
    EXPECT_EQ(end.rect.within(end.clip), end.rect);
}

TEST(Scrolling, SurvivesAResendUntilThePlayerAsksForSomething) {
    Desk desk;
    const auto top = [&] { return desk.frame(), desk.form.find("top")->rect.min.y; };
    desk.show(scrolling());
    desk.turn_wheel({3, 2}, -1);
    desk.show(scrolling("button[8,8;1,1;next;]"));
    EXPECT_EQ(top(), 0);
    desk.click({8.5, 8.5});
    desk.show(scrolling("label[8,8;Page 2]"));
    EXPECT_EQ(top(), 60);
    desk.turn_wheel({3, 2}, -1);
    desk.show(scrolling("", "20"));
    EXPECT_EQ(top(), -60);
}

TEST(Scrolling, ATextAreaTakesTheWheelOnlyIfItOverflows) {
    Desk desk;
    desk.show("scroll_container[0,0;8,8;bar;vertical]textarea[0,0;3,1;long;;1\n2\n3\n4\n5\n6\n7\n8\n9]"
              "textarea[4,0;3,1;short;;1]scroll_container_end[]scrollbar[9,0;1,8;vertical;bar;0]");
    desk.turn_wheel({1, 0.5}, -1);
    desk.frame();
    EXPECT_EQ(desk.form.find("long")->edited_text()->scroll(), 3 * desk.fonts().font()->line_height());
    EXPECT_THAT(desk.sent, IsEmpty());
    desk.turn_wheel({5, 0.5}, -1);
    EXPECT_EQ(desk.sent.at(0).at("bar"), "CHG:10");
}

} // namespace
} // namespace welkin::formspec
