#include "desk.h"
#include "formspec/builder.h"
#include "support/property.h"
#include "text/field.h"

#include <gmock/gmock.h>

#include <cmath>

namespace welkin::paint {
void PrintTo(const Rect& rect, std::ostream* out) {
    *out << rect.min.x << "," << rect.min.y << " to " << rect.max.x << "," << rect.max.y;
}
} // namespace welkin::paint

namespace welkin::formspec {
namespace {

using paint::Color;
using paint::Rect;
using testing::ElementsAre;
using testing::HasSubstr;

const Color red{255, 0, 0, 255};
const Color blue{0, 0, 255, 255};

std::string repeated(const std::string& text, std::size_t times) {
    std::string all;
    while (times-- > 0)
        all += text;
    return all;
}

Rect in_form(const Desk& desk, const std::string& name) {
    return desk.form.find(name)->rect.moved(-desk.form.page().rect.min);
}

TEST(Syntax, BackslashesHideSeparators) {
    const std::vector<Tag> tags = read_tags("\xef\xbb\xbf a[b\\;c;d\\]]\r\n stray] e[[combine:1]", 10);
    ASSERT_EQ(tags.size(), 2U);
    EXPECT_EQ(tags[0].type, "a");
    EXPECT_EQ(tags[0].text(0), "b;c");
    EXPECT_EQ(tags[0].text(1), "d]");
    EXPECT_THAT(tags[1].arguments, ElementsAre("[combine:1"));
}

TEST(Syntax, EscapedTextComesBackWhole) {
    test::check_property([] {
        const auto text = *rc::gen::container<std::string>(rc::gen::elementOf(std::string("\\[];,$a \n")));
        const std::string form = "label[" + escape(text) + ";end]";
        const std::vector<Tag> tags = read_tags(form, 10);
        RC_ASSERT(tags.size() == 1U && tags[0].size() == 2U);
        RC_ASSERT(tags[0].text(0) == text);
    });
}

TEST(Syntax, NumbersAreLenientAndFinite) {
    EXPECT_EQ(to_float(" +.5x"), 0.5F);
    EXPECT_EQ(to_float("5.5.5"), 5.5F);
    EXPECT_EQ(to_float("nan"), 0);
    EXPECT_EQ(to_float("-1e300"), -max_number);
    EXPECT_EQ(to_int("99999999999"), std::numeric_limits<int>::max());
    EXPECT_TRUE(is_yes(" Yes") && is_yes("2") && !is_yes("false") && !is_yes(""));
}

TEST(Layout, ASlotIsAFifteenthOfTheWindowUntilTheFormWouldNotFit) {
    Desk desk;
    desk.show_whole("formspec_version[2]size[10,4]");
    EXPECT_EQ(desk.form.page().rect, (Rect{{200, 380}, {800, 620}}));
    desk.show_whole("formspec_version[2]size[30,4]");
    EXPECT_EQ(desk.form.page().grid.slot, 30);
    desk.show_whole("formspec_version[5]size[30,4]padding[0.2,0]");
    EXPECT_EQ(desk.form.page().grid.slot, 20);
    desk.screen.gui_scaling = 1.5F;
    desk.show_whole("formspec_version[2]size[2,2]position[1,0]anchor[1,0]");
    EXPECT_EQ(desk.form.page().rect, (Rect{{820, 0}, {1000, 180}}));
    desk.show_whole("size[2,2,true]");
    EXPECT_EQ(desk.form.page().grid.slot, 79);
}

TEST(Layout, OldCoordinatesHaveARuleForEachKind) {
    Desk desk;
    desk.show_whole("size[8,9]button[1,1;2,1;button;]field[1,1;2,1;field;;]textarea[1,1;2,2;area;;]"
                    "image_button[1,1;2,2;a.png;image;]dropdown[1,1;2;choice;a;1]scrollbar[1,1;2,1;;bar;0]"
                    "tabheader[1,1;tabs;a;1]container[1,0]real_coordinates[true]button[1,1;2,1;real;]container_end[]");
    // A slot is 60, with 75 x 69.2 from one to the next, and the padding is 22.
    EXPECT_EQ(desk.form.page().rect.size(), glm::vec2(628, 672));
    EXPECT_EQ(in_form(desk, "button"), Rect::at({97, 97}, {135, 48}));
    EXPECT_EQ(in_form(desk, "field"), Rect::at({75, 75}, {135, 48}));
    EXPECT_EQ(in_form(desk, "area"), Rect::at({75, 93}, {135, 110}));
    EXPECT_EQ(in_form(desk, "image"), Rect::at({97, 91}, {135, 129}));
    EXPECT_EQ(in_form(desk, "choice"), Rect::at({97, 91}, {138, 48}));
    EXPECT_EQ(in_form(desk, "bar"), Rect::at({97, 91}, {150, 69}));
    EXPECT_EQ(in_form(desk, "tabs"), Rect::at({75, 21}, {628, 48}));
    EXPECT_EQ(in_form(desk, "real"), Rect::at({120, 60}, {120, 60}));
    EXPECT_EQ(desk.form.page().problem, "");
}

TEST(Layout, ThePrependComesFirstInOldCoordinates) {
    Desk desk;
    desk.prepend = "bgcolor[red]button[0,0;1,1;added;]";
    desk.show("");
    EXPECT_EQ(desk.form.find("added")->rect.min.x, 22);
    EXPECT_EQ(color_at(desk.frame(), {300, 300}), red);
    desk.show("bgcolor[blue]");
    EXPECT_EQ(color_at(desk.frame(), {300, 300}), blue);
    desk.show("no_prepend[]");
    EXPECT_EQ(desk.form.find("added"), nullptr);
}

TEST(Layout, BackdropsCoverTheFormOrTheWindow) {
    Desk desk;
    desk.show("bgcolor[red;both;blue]");
    EXPECT_EQ(color_at(desk.frame(), {300, 300}), red);
    EXPECT_EQ(color_at(desk.frame(), {900, 900}), blue);
    desk.show("bgcolor[red;neither]");
    EXPECT_TRUE(desk.frame().empty());
}

TEST(Layout, OldVersionsDrawByKindAndNewOnesInOrder) {
    const std::string elements = "size[4,4]image[0,0;1,1;a.png]box[0,0;1,1;red]background[0,0;1,1;b.png]";
    const auto order = [&](const std::string& version) {
        Desk desk;
        desk.show_whole("formspec_version[" + version + "]" + elements);
        std::vector<Layer> layers;
        for (const Element* element : desk.form.page().painted)
            layers.push_back(element->layer);
        return layers;
    };
    EXPECT_THAT(order("2"), ElementsAre(Layer::background, Layer::box, Layer::image));
    EXPECT_THAT(order("3"), ElementsAre(Layer::background, Layer::image, Layer::box));
}

TEST(Layout, ElementsAreClippedUnlessTheirStyleSaysOtherwise) {
    Desk desk;
    desk.show("image[9,0;2,1;a.png]style_type[image;noclip=true]image[9,0;2,1;b.png]image[1,1;c.png]"
              "background9[1,0.5;0,0;d.png;true;4]");
    const paint::List list = desk.frame();
    EXPECT_EQ(area_of(list, desk.picture("a.png")).max.x, 600);
    EXPECT_EQ(area_of(list, desk.picture("b.png")).max.x, 660);
    EXPECT_EQ(area_of(list, desk.picture("c.png")), Rect::at({60, 60}, {16, 64}));
    EXPECT_EQ(area_of(list, desk.picture("d.png")), (Rect{{60, 30}, {540, 570}}));
}

TEST(Layout, BoxBordersGoOutwardsOrInwards) {
    Desk desk;
    desk.show("style_type[box;colors=red;bordercolors=blue;borderwidths=5,-5]box[1,1;1,1;]box[3,1;1,1;#00f]");
    const paint::List list = desk.frame();
    EXPECT_EQ(color_at(list, {90, 57}), blue);
    EXPECT_EQ(color_at(list, {90, 62}), red);
    EXPECT_EQ(color_at(list, {62, 90}), blue);
    EXPECT_EQ(color_at(list, {200, 90}), Color(0, 0, 255, 0x8c));
}

TEST(Layout, LabelLinesAreHalfAUnitApartAndKeepTheirColour) {
    Desk desk;
    desk.show("label[1,1;\x1b(c@#f00)one\ntwo]");
    const auto& lines = desk.form.page().elements;
    ASSERT_EQ(lines.size(), 2U);
    EXPECT_EQ(lines[0]->rect.center().y, 60);
    EXPECT_EQ(lines[1]->rect.center().y, 90);
    const paint::List list = desk.frame();
    EXPECT_EQ(list.quads().back().corners[0].color, red);
}

TEST(Styles, NamesWinOverTypesAndStatesOverTheDefault) {
    Desk desk;
    desk.show("style[b;bgimg=named.png;bgimg_pressed=pressed.png]style_type[button;bgimg=typed.png]"
              "style[b:hovered;bgimg=hovered.png]style[c;bgimg=]"
              "button_exit[0,0;1,1;a;]button[1,0;1,1;b;]button[2,0;1,1;c;]style[d;alpha=false]button[3,0;1,1;d;]");
    const auto shown = [&](const char* texture) { return area_of(desk.frame(), desk.picture(texture)); };
    const Rect second = Rect::at({60, 0}, {60, 60});
    EXPECT_EQ(shown("typed.png"), Rect::at({}, {60, 60}));
    EXPECT_EQ(shown("named.png"), second);
    EXPECT_EQ(shown("typed.png^[noalpha").min.x, 180);
    desk.move_to({1.5, 0.5});
    EXPECT_EQ(shown("hovered.png"), second);
    desk.point({Pointer::Kind::press, {1.5, 0.5}, Pointer::Button::left});
    EXPECT_EQ(shown("pressed.png"), second);
}

TEST(Styles, FontSizesAreAbsoluteOrRelative) {
    text::Fonts fonts;
    for (const char* size : {"24", "+8", "*1.5"}) {
        Style style;
        style.set("font", "mono,bold");
        style.set("font_size", size);
        EXPECT_EQ(style.font(fonts), fonts.font({.mono = true, .bold = true, .size = 24})) << size;
    }
}

TEST(Tooltips, WaitOverElementsButNotOverAreas) {
    Desk desk;
    desk.show("button[0,0;1,1;b;]tooltip[b;Hint;red;white]tooltip[2,0;1,1;Hint;blue;white]");
    const glm::vec2 inside_tip(24 + 3);
    desk.move_to({0.5, 0.5});
    EXPECT_NE(color_at(desk.frame(0.1), glm::vec2(30, 30) + inside_tip), red);
    EXPECT_EQ(color_at(desk.frame(0.4), glm::vec2(30, 30) + inside_tip), red);
    desk.move_to({2.5, 0.5});
    EXPECT_EQ(color_at(desk.frame(0), glm::vec2(150, 30) + inside_tip), blue);
}

TEST(Tooltips, DescribeTheItemOfAButton) {
    Desk desk;
    desk.item_table.items["game:stone"].description = "\x1b(b@#00f)Stone";
    desk.show("item_image_button[0,0;1,1;game:stone;b;]");
    desk.move_to({0.5, 0.5});
    EXPECT_EQ(color_at(desk.frame(), glm::vec2(30 + 24 + 3)), blue);
    EXPECT_EQ(desk.painted_items.at(0).second.name, "game:stone");
}

TEST(BadForms, KeepWhatIsGoodAndNameTheFirstFault) {
    Desk desk;
    desk.show("button[1,1;oops]button[0,0;1,1;good;]box[1;2,2;red]container_end[]");
    EXPECT_NE(desk.form.find("good"), nullptr);
    EXPECT_EQ(desk.form.page().problem, "\"button[]\": it can't have 2 arguments (and 2 more)");
}

TEST(BadForms, NewerVersionsMayHaveMore) {
    Desk desk;
    desk.show_whole("formspec_version[99]size[2,2]hologram[1]button[0,0;1,1;b;;extra]");
    EXPECT_NE(desk.form.find("b"), nullptr);
    EXPECT_EQ(desk.form.page().problem, "");
}

TEST(BadForms, StopAtTheLimits) {
    Desk desk;
    desk.show(repeated("scroll_container[0,0;1,1;s;vertical]", 1000));
    EXPECT_THAT(desk.form.page().problem, HasSubstr("nested more than 64"));
    desk.show(repeated("x[]", max_tags));
    EXPECT_THAT(desk.form.page().problem, HasSubstr("more than 50000 elements"));
    desk.show("label[0,0;" + std::string(max_tags, '\n') + "]");
    EXPECT_THAT(desk.form.page().problem, HasSubstr("more than 50000 elements"));
    desk.show(std::string(max_form_bytes, ' '));
    EXPECT_THAT(desk.form.page().problem, HasSubstr("longer than"));
}

/// Each `P` becomes two numbers, `N` one, and `W` a word.
std::string any_tag() {
    const std::vector<std::string> shapes = {
        "size[P]",
        "position[P]",
        "anchor[P]",
        "padding[P]",
        "real_coordinates[W]",
        "container[P]",
        "container_end[]",
        "scroll_container[P;P;W;W;N;N]",
        "scroll_container_end[]",
        "scrollbar[P;P;W;W;N]",
        "scrollbaroptions[min=N;max=N;smallstep=N;thumbsize=N;arrows=W]",
        "background9[P;P;W;W;P]",
        "box[P;P;W]",
        "image[P;P;W;N]",
        "animated_image[P;P;W;W;N;N;N;N]",
        "item_image[P;P;W]",
        "label[P;W]",
        "label[P;P;W]",
        "vertlabel[P;W]",
        "button[P;P;W;W]",
        "image_button[P;P;W;W;W]",
        "item_image_button[P;P;W;W;W]",
        "field[P;P;W;W;W]",
        "field[W;W;W]",
        "pwdfield[P;P;W;W]",
        "textarea[P;P;W;W;W]",
        "checkbox[P;W;W;W]",
        "dropdown[P;P;W;W,W,W,W,W,W,W;N;W]",
        "tabheader[P;P;W;W,W,W;N;W;W]",
        "tooltip[P;P;W]",
        "tooltip[W;W]",
        "set_focus[W;W]",
        "style_type[*;font_size=N;padding=P;borderwidths=N;bgimg=W;bgimg_middle=N;content_offset=P]",
        "button[W]",
        "textarea[P;W;W]"};
    const auto number = [] {
        return *rc::gen::element<std::string>("0", "1", "1", "2", "3", "0.5", "-1", "1e9", "-2147483648", "1e-9", "nan",
                                              "");
    };
    std::string tag;
    for (const char letter : *rc::gen::elementOf(shapes)) {
        if (letter == 'W')
            tag +=
                *rc::gen::element<std::string>("", "a", "a", "true", "vertical", "horizontal", "x y\nz", "\xff", "\\");
        else if (letter == 'P' || letter == 'N')
            tag += letter == 'P' ? number() + "," + number() : number();
        else
            tag += letter;
    }
    return tag;
}

void use_at_random(Desk& desk) {
    const glm::vec2 place(*rc::gen::inRange(0, 16) / 4.0F, *rc::gen::inRange(0, 16) / 4.0F);
    const auto kind = static_cast<Pointer::Kind>(*rc::gen::inRange(0, 4));
    desk.point({.kind = kind, .position = place, .button = Pointer::Button::left, .wheel = -1});
    desk.tap(static_cast<Key>(*rc::gen::inRange(2, 12)), *rc::gen::arbitrary<bool>(), *rc::gen::arbitrary<bool>());
    desk.type("é");
}

TEST(BadForms, CanBeUsedAndSentAgainWhateverTheyHold) {
    test::check_property(
        [] {
            Desk desk;
            std::string text = *rc::gen::element<std::string>("", Desk::header, Desk::header, "size[4,4]");
            for (int resend = 0; resend < 3; ++resend) {
                for (int tags = 0; tags < 8; ++tags)
                    text += any_tag();
                desk.show_whole(text);
                for (int uses = 0; uses < 6; ++uses)
                    use_at_random(desk);
                const paint::List list = desk.frame(0.1);
                RC_ASSERT(std::all_of(list.quads().begin(), list.quads().end(), [](const paint::List::Quad& quad) {
                    return std::isfinite(quad.corners[0].position.x + quad.corners[2].position.y +
                                         quad.corners[2].texel.x);
                }));
                RC_ASSERT(desk.form.page().problem.find('\n') == std::string::npos);
            }
        },
        200);
}

} // namespace
} // namespace welkin::formspec
