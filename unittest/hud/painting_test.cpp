#include "entities/looks/tailor.h"
#include "game/content.h"
#include "game/hud/hud.h"
#include "platform/workers.h"
#include "render/camera.h"
#include "support/property.h"
#include "testserver/probe_server.h"
#include "testworld/nodes.h"
#include "ui/hud/pictures.h"
#include "ui/hud/slots.h"
#include "ui/hud/texts.h"
#include "ui/items/icon_cache.h"
#include "ui/items/item_painter.h"
#include "ui/items/model_painter.h"
#include "ui/kit.h"

#include <gmock/gmock.h>

namespace welkin::paint {

void PrintTo(const Rect& area, std::ostream* out) { // NOLINT(readability-identifier-naming)
    *out << area.min.x << ',' << area.min.y << " to " << area.max.x << ',' << area.max.y;
}

} // namespace welkin::paint

namespace welkin::ui {
namespace {

using hud::Element;
using paint::Rect;
using testing::Contains;
using testing::ElementsAre;

const std::string tile = "[fill:10x10:#fff";

std::shared_ptr<content::ItemTable> some_items() {
    auto items = std::make_shared<content::ItemTable>();
    items->items["pick"] = {.kind = content::ItemDefinition::Kind::tool, .name = "pick", .inventory_image = {tile}};
    return items;
}

class HudPainting : public testing::Test {
protected:
    /// The areas that `draw` paints, once all that it asks for is there.
    template <typename Draw>
    std::vector<Rect> areas(Draw draw) {
        paint::List list;
        EXPECT_TRUE(test::eventually([&] {
            kit.begin_frame(camera.viewport);
            list.clear();
            draw(ScreenSpace(list, kit, camera));
            return !kit.busy();
        }));
        std::vector<Rect> found;
        for (const paint::List::Quad& quad : list.quads())
            found.push_back({quad.corners[0].position, quad.corners[2].position});
        return found;
    }

    platform::Workers workers;
    game::Options options;
    game::Content content{some_items(), test::appearance_of(test::test_nodes()), game::new_library({})};
    Kit kit{content, options, workers};
    render::Camera camera{.viewport = {800, 600}};
};

TEST_F(HudPainting, AnImageIsScaledButItsPercentagesAreNot) {
    options.text.hud_scaling = 2;
    const Element image{.position = {0.5F, 1}, .scale = {3, -10}, .alignment = {0, -1}, .offset = {5, -4}};
    EXPECT_THAT(areas([&](const ScreenSpace& screen) {
                    paint_image(screen, image, screen.anchor(image), kit.picture(tile));
                    paint_image(screen, image, {}, kit.picture("blank.png"));
                }),
                ElementsAre(Rect::at({380, 532}, {60, 60})));
}

TEST_F(HudPainting, ABarCountsHalvesInItsDirection) {
    Element bar{.text = tile, .number = 3, .item = 5, .offset = {100, 100}, .text2 = tile};
    const auto draw = [&](const ScreenSpace& screen) { paint_statbar(screen, bar); };
    EXPECT_THAT(areas(draw), ElementsAre(Rect::at({100, 100}, {10, 10}), Rect::at({110, 100}, {5, 10}),
                                         Rect::at({115, 100}, {5, 10}), Rect::at({120, 100}, {5, 10})));
    bar.direction = 3;
    bar.item = 3;
    EXPECT_THAT(areas(draw), ElementsAre(Rect::at({100, 100}, {10, 10}), Rect::at({100, 95}, {10, 5})));
}

TEST_F(HudPainting, ASlidingCompassFollowsTheHeading) {
    const Element compass{.scale = {1, 1}, .text = tile, .direction = 2, .alignment = {1, 1}, .size = {40, 40}};
    camera.yaw = 1.6F;
    EXPECT_THAT(areas([&](const ScreenSpace& screen) { paint_compass(screen, compass); }),
                ElementsAre(Rect::at({}, {10, 40}), Rect::at({10, 0}, {30, 40})));
}

TEST_F(HudPainting, AWideHotbarTakesTwoRows) {
    const Element hotbar{.position = {0.5F, 1}, .alignment = {0, -1}};
    const std::vector<content::ItemStack> stacks(4);
    const auto slots = [&](float max_width) {
        return areas([&](const ScreenSpace& screen) {
            paint_hotbar(screen, hotbar, {"", tile}, stacks, 3, max_width);
        });
    };
    const auto slot = [](float x, float y) { return Rect::at({x, y}, {48, 48}); };
    EXPECT_THAT(slots(1),
                ElementsAre(slot(292, 548), slot(348, 548), slot(404, 548), slot(460, 548).grown(8), slot(460, 548)));
    EXPECT_THAT(slots(0.2F),
                ElementsAre(slot(348, 496), slot(404, 496), slot(348, 548), slot(404, 548).grown(8), slot(404, 548)));
}

TEST_F(HudPainting, AWaypointIsOnlySeenAhead) {
    paint::List list;
    const ScreenSpace screen(list, kit, camera);
    EXPECT_EQ(screen.projected({.world_position = {0, 0, 9}}), glm::vec2(400, 300));
    EXPECT_GT(screen.projected({.world_position = {1, 0, 9}}).value_or(glm::vec2()).x, 400);
    EXPECT_EQ(screen.projected({.world_position = {0, 0, -9}}), std::nullopt);
}

TEST_F(HudPainting, AStackShowsItsWearAndItsCount) {
    const auto of = [&](const content::ItemStack& stack) {
        return areas([&](const ScreenSpace& screen) { kit.items().paint(screen.list, {{}, {64, 64}}, stack); });
    };
    EXPECT_THAT(of({"pick", 1, 16383}),
                ElementsAre(Rect{{}, {64, 64}}, Rect{{4, 56}, {46, 60}}, Rect{{46, 56}, {60, 60}}));
    EXPECT_GT(of({"pick", 5}).back().min.x, 48);
    EXPECT_LT(of({"pick", 1, 0, {{"count_meta", "x"}, {"count_alignment", "5"}}}).back().max.x, 16);
    EXPECT_THAT(of({}), ElementsAre());
}

TEST_F(HudPainting, NoNumbersMakeAnElementCostly) {
    const auto number = rc::gen::element(0.0F, 1.0F, -1.0F, 0.01F, 3.5F, hud::max_magnitude, -hud::max_magnitude);
    const auto pair = rc::gen::construct<glm::vec2>(number, number);
    const std::vector<content::ItemStack> stacks(1000);
    const paint::Picture picture = kit.picture_now(tile);
    test::check_property([&](std::uint32_t count, std::uint32_t item, std::uint8_t direction) {
        const Element element{{},    *pair, "name",     *pair, tile, count, item, direction % 5U,
                              *pair, *pair, {*pair, 1}, *pair, 0,    tile,  item};
        paint::List list;
        const ScreenSpace screen(list, kit, camera);
        paint_image(screen, element, screen.anchor(element), picture);
        paint_statbar(screen, element);
        paint_compass(screen, element);
        paint_text(screen, element);
        paint_waypoint(screen, element, screen.anchor(element), {});
        paint_inventory(screen, element, {}, stacks);
        RC_ASSERT(list.quads().size() < 3U * max_hud_repeats);
    });
}

TEST_F(HudPainting, IconsAreSharedAndTheOldestMakeRoom) {
    IconCache icons(game::new_tailor(content));
    const auto texture_of = [&](const std::string& field, const std::string& value) {
        icons.next_frame();
        return icons.layers({"pick", 1, 0, {{field, value}}}, {512, 512})[0].texture;
    };
    const auto first = texture_of("description", "Old");
    for (int color = 100; color < 150; ++color) {
        texture_of("inventory_image", "[fill:512x512:#" + std::to_string(color));
        ASSERT_EQ(texture_of("description", std::to_string(color)), first);
        ASSERT_LE(icons.pixels(), IconCache::max_pixels);
    }
}

TEST_F(HudPainting, AModelIsDrawnAgainOnlyForANewPose) {
    content.library->add("wedge.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1\n");
    const auto picture_at = [&](float turn) {
        paint::Picture picture;
        areas([&](const ScreenSpace& screen) {
            kit.items().models().paint(screen.list, {{}, {40, 40}}, {"wedge.obj", {tile}}, {{0, turn}});
            picture = screen.list.empty() ? nullptr : screen.list.pictures()[0];
        });
        return picture;
    };
    const paint::Picture front = picture_at(0);
    ASSERT_TRUE(front);
    EXPECT_THAT(front->pixels, Contains(paint::white));
    EXPECT_EQ(picture_at(0), front);
    EXPECT_TRUE(test::eventually([&] { return *picture_at(180) != *front; }));
}

} // namespace
} // namespace welkin::ui
