#include "easel.h"
#include "game/joining.h"
#include "support/files.h"
#include "ui/name_tags.h"
#include "ui/pictures.h"
#include "ui/progress_screen.h"
#include "ui/screenshots.h"
#include "ui/status_line.h"

#include <thread>

namespace welkin::ui {
namespace {

using paint::Rect;
using test::is_color;

const paint::Color red{255, 0, 0, 255};
const paint::Color green{0, 255, 0, 255};
const paint::Color blue{0, 0, 255, 255};

paint::Picture plain(glm::ivec2 size, paint::Color color) {
    return std::make_shared<media::Image>(size, color);
}

/// Green within a red border, one pixel each.
paint::Picture framed() {
    auto image = std::make_shared<media::Image>(glm::ivec2(3, 3), red);
    image->at(1, 1) = green;
    return image;
}

long count(const media::Image& image, paint::Color color) {
    return std::ranges::count(image.pixels, color);
}

using Painting = Easel;

TEST_F(Painting, FillsCoverExactlyTheirPixelsAndBlend) {
    list.fill({{0, 0}, {200, 200}}, blue);
    list.fill({{10, 10}, {20, 15}}, red);
    list.outline({{30, 30}, {40, 40}}, green, 2);
    list.fill({{150, 0}, {400, 100}}, {255, 255, 255, 128});
    list.gradient({{300, 100}, {400, 200}}, paint::black, paint::white);
    const media::Image image = picture();
    EXPECT_EQ(count(image, red), 50);
    EXPECT_EQ(count(image, green), 100 - 36);
    EXPECT_TRUE(is_color(image.at(160, 50), {128, 128, 255}));
    EXPECT_TRUE(is_color(image.at(350, 175), glm::vec3(192)));
}

TEST_F(Painting, ClippingCutsAndDoesNotSquash) {
    const auto paint_all = [&] {
        list.picture({{10, 10}, {100, 100}}, framed());
        list.polygon(
            std::array<paint::Vertex, 3>{{{{0, 200}, {}, blue}, {{120, 80}, {}, blue}, {{120, 200}, {}, blue}}});
        list.gradient({{130, 0}, {190, 200}}, red, green);
    };
    paint_all();
    const media::Image whole = picture();
    const Rect window{{50, 30}, {150, 130}};
    {
        const paint::Clip outer(list, {{50, 0}, {400, 130}});
        const paint::Clip inner(list, {{0, 30}, {150, 200}});
        paint_all();
    }
    const media::Image clipped = picture();
    for (int y = 0; y < size.y; y += 3)
        for (int x = 0; x < size.x; x += 3)
            ASSERT_TRUE(
                is_color(clipped.at(x, y), window.contains({x, y}) ? glm::vec3(whole.at(x, y)) : glm::vec3(grey)));
}

TEST_F(Painting, NineSliceKeepsItsBorders) {
    list.nine_slice({{0, 0}, {50, 30}}, framed(), {{1, 1}, {-1, -1}}, paint::white, 2);
    const media::Image image = picture();
    EXPECT_EQ(count(image, green), 46 * 26);
    EXPECT_EQ(count(image, red), 50 * 30 - 46 * 26);
}

TEST_F(Painting, SmallThingsTakeOneDrawAndDoNotBleed) {
    for (int index = 0; index < 100; ++index) {
        list.picture(Rect::at({4 * index, 0}, {4, 50}), plain({1, 1}, index % 2 ? red : blue), {{-1, -1}, {5, 5}});
        list.fill(Rect::at({4 * index, 50}, {4, 4}), green);
    }
    kit.text("Grüße 你好").paint(list, {0, 100});
    EXPECT_EQ(count(picture(), red), 50 * 4 * 50);
    EXPECT_EQ(draw_calls, 1U);
    picture();
    EXPECT_EQ(draw_calls, 0U);
}

TEST_F(Painting, PicturesOutliveTheAtlasFillingUp) {
    const paint::Picture kept = plain({8, 8}, green);
    for (int frame = 0; frame < 300; ++frame) {
        const paint::Color color(frame % 256, frame / 256, 7, 255);
        list.picture({{0, 0}, {10, 10}}, kept);
        list.picture({{10, 0}, {20, 10}}, plain({150, 150}, color));
        const media::Image image = picture();
        ASSERT_EQ(image.at(5, 5), green);
        ASSERT_EQ(image.at(15, 5), color);
    }
    list.picture({{0, 0}, {10, 10}}, plain({2, media::max_image_side}, red));
    EXPECT_EQ(count(picture(), red), 100);
}

TEST_F(Painting, WildNumbersDrawNothing) {
    for (const float wild : {NAN, INFINITY}) {
        list.fill({{wild, 0}, {10, 10}}, red);
        list.picture({{-wild, 0}, {10, 10}}, framed());
        list.gradient({{0, 0}, {10, wild}}, red, red);
        kit.text("a").paint(list, {0, wild});
    }
    EXPECT_TRUE(list.empty());
}

TEST_F(Painting, TheKitFollowsPushedMedia) {
    const std::string cow = "\x1b(T@farm)Cow\033E";
    EXPECT_NE(kit.picture_now("late.png^[invert:g")->at(0, 0), red);
    const float english_width = kit.text(cow).size().x;
    const unsigned revision = kit.revision();
    content.library->add("late.png", media::encode_png(media::Image({1, 1}, {255, 255, 0, 255})));
    content.library->add("farm.de.tr", "# textdomain: farm\nCow=Milchkuh");
    content.library->add("farm.da.tr", "# textdomain: farm\nCow=Ko");
    kit.begin_frame(size);
    EXPECT_NE(kit.revision(), revision);
    EXPECT_EQ(kit.picture_now("late.png^[invert:g")->at(0, 0), red);
    EXPECT_EQ(kit.translate(cow), "Milchkuh");
    EXPECT_GT(kit.text(cow).size().x, english_width);
    EXPECT_EQ(kit.picture(""), nullptr);
}

TEST_F(Painting, TheKitFollowsTheScale) {
    const float height = kit.text("a").size().y;
    options.text.gui_scaling = 1.5F;
    kit.begin_frame(size, 2);
    EXPECT_EQ(kit.gui_scale(), 3);
    EXPECT_EQ(kit.hud_scale(), 2);
    EXPECT_NEAR(kit.text("a").size().y, 3 * height, 3);
}

TEST(Pictures, ComeLaterIfSlowAndStayWithinTheirBudget) {
    Pictures pictures(std::make_shared<media::Library>(), {30'000, 60'000, std::chrono::milliseconds(0)});
    const auto name = [](int index) { return "[fill:100x100:#" + std::to_string(100 + index); };
    paint::Picture kept;
    for (; !(kept = pictures.find(name(0), false)); pictures.begin_frame())
        std::this_thread::yield();
    for (int index = 1; index < 20; ++index) {
        EXPECT_EQ(pictures.find(name(0), false), kept);
        EXPECT_NE(pictures.find(name(index), true), nullptr);
        pictures.begin_frame();
        EXPECT_LE(pictures.pixels(), 30'000U);
    }
    for (int index = 20; index < 40; ++index)
        pictures.find(name(index), true);
    EXPECT_LE(pictures.pixels(), 71'000U);
    EXPECT_EQ(pictures.take_problems().size(), 1U);
}

TEST_F(Painting, NameTagsHaveColoursAndBackgrounds) {
    const std::array tags{game::NameTag{"HH\x1b(c@#0f0)HH", {0.5, 0.5}, 1, 2, red, blue}};
    paint_name_tags(list, kit, tags);
    const media::Image image = picture();
    for (const paint::Color color : {red, green, blue})
        EXPECT_GT(count(image, color), 50);
    options.text.show_nametag_backgrounds = false;
    paint_name_tags(list, kit, tags);
    EXPECT_EQ(count(picture(), blue), 0);
}

TEST_F(Painting, ANoticeShowsForAMoment) {
    StatusLine status;
    kit.notify("Fog is off");
    status.paint(list, kit, 10);
    EXPECT_FALSE(list.empty());
    list.clear();
    status.paint(list, kit, 2);
    EXPECT_TRUE(list.empty());
}

TEST_F(Painting, TheProgressBarFillsFromTheLeft) {
    clear();
    ProgressScreen(options.text).draw(size, {"Downloading media", 0.25F});
    const media::Image image = canvas.read();
    EXPECT_TRUE(is_color(image.at(110, 103), {255, 214, 140}));
    EXPECT_LT(image.at(130, 103).r, 64);
}

TEST(Screenshots, NeverOverwrite) {
    const test::ScratchFolder folder;
    const media::Image first({2, 2}, red);
    EXPECT_EQ(save_new_picture(first, folder / "new", "shot"), folder / "new/shot.png");
    EXPECT_EQ(save_new_picture(media::Image({2, 2}, blue), folder / "new", "shot"), folder / "new/shot_2.png");
    EXPECT_TRUE(media::decode_image(platform::read_file(folder / "new/shot.png")) == first);
    EXPECT_THROW(save_new_picture(first, folder / "new/shot.png", "shot"), std::system_error);
}

} // namespace
} // namespace welkin::ui
