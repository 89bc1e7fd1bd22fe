#include "entities/looks/shapes.h"
#include "entities/looks/tailor.h"
#include "portrait/icon.h"
#include "portrait/raster.h"
#include "portrait/turntable.h"
#include "portrait/wear_bar.h"
#include "support/pixels.h"
#include "support/property.h"
#include "testworld/nodes.h"

#include <algorithm>

namespace welkin::portrait {
namespace {

using content::ItemDefinition;
using test::is_color;

std::shared_ptr<const entities::Texture> plain(media::Pixel color) {
    return std::make_shared<const entities::Texture>(entities::Texture{{media::Image({1, 1}, color)}});
}

int covered(const media::Image& image) {
    return static_cast<int>(std::ranges::count_if(image.pixels, [](media::Pixel pixel) { return pixel.a > 0; }));
}

class Icons : public testing::Test {
protected:
    Icons() {
        const content::NodeTable& nodes = appearance->nodes();
        for (content::ContentId id = test::stone; id <= test::mural; ++id)
            items->items[nodes[id].name] = {ItemDefinition::Kind::node, nodes[id].name};
        items->items["painted"].palette = nodes[test::painted].palette;
    }

    std::vector<entities::Sheet> layers(const content::ItemStack& stack) {
        return draw_icon(tailor.emblem(stack), {48, 48});
    }
    media::Image icon(const content::ItemStack& stack) { return layers(stack).at(0).texture->frames.at(0); }

    std::shared_ptr<const mesh::Appearance> appearance = test::appearance_of(test::test_nodes());
    std::shared_ptr<content::ItemTable> items = std::make_shared<content::ItemTable>();
    entities::Tailor tailor{items, appearance, std::make_shared<media::Library>(), {}};
};

TEST_F(Icons, ACubeShowsThreeShadedFaces) {
    const media::Image cube = icon({"stone"});
    EXPECT_TRUE(is_color(cube.at(24, 11), glm::vec3(200)));
    EXPECT_TRUE(is_color(cube.at(13, 30), glm::vec3(160)));
    EXPECT_TRUE(is_color(cube.at(35, 30), glm::vec3(124)));
    EXPECT_EQ(cube.at(2, 2).a, 0);
    EXPECT_EQ(cube.at(24, 46).a, 0) << "it stays within the slot";
}

TEST_F(Icons, EveryKindOfNodeHasOne) {
    for (const auto& [name, item] : items->items)
        EXPECT_GT(covered(icon({name})), 20) << name;
    EXPECT_LT(covered(icon({"slab"})), covered(icon({"stair"})));
    EXPECT_EQ(icon({"red_glass"}).at(24, 11), media::Pixel(255, 0, 0, 128));
}

TEST_F(Icons, APaletteTintsTheNodeButNotItsFixedOverlay) {
    const media::Image cube = icon({"painted", 1, 0, {{"palette_index", "200"}}});
    EXPECT_TRUE(is_color(cube.at(33, 14), {0, 200, 0}));
    EXPECT_TRUE(is_color(cube.at(15, 9), {255, 0, 0}));
}

TEST_F(Icons, AnAnimatedNodeKeepsItsPace) {
    const entities::Texture film = *layers({"blinker"}).at(0).texture;
    EXPECT_TRUE(is_color(film.frames[film.frame_at(1.5)].at(24, 11), {0, 255, 0}));
    EXPECT_TRUE(is_color(film.frames[film.frame_at(5.5)].at(24, 11), {0, 0, 255}));
}

TEST_F(Icons, MetadataReplacesImagesAndColour) {
    const auto sheets = layers(
        {"stone",
         1,
         0,
         {{"inventory_image", "[fill:256x256:#fff"}, {"inventory_overlay", "[fill:4x4:#00f"}, {"color", "#f00"}}});
    ASSERT_EQ(sheets.size(), 2);
    EXPECT_EQ(sheets[0].texture->frames[0], media::Image({48, 48}, media::Pixel(255)));
    EXPECT_TRUE(is_color(sheets[0].tint, {255, 0, 0}));
    EXPECT_TRUE(is_color(sheets[1].texture->frames[0].at(0, 0), {0, 0, 255}));
    EXPECT_TRUE(is_color(sheets[1].tint, glm::vec3(255)));
}

TEST(WearBar, TakesTheStacksColoursBeforeTheItems) {
    const auto color = [](int wear, const ItemDefinition& item, const std::string& json = "") {
        return wear_color({"pick", 1, wear, {{"wear_color", json}}}, item);
    };
    EXPECT_TRUE(is_color(color(1, {}), {10, 255, 0}));
    EXPECT_TRUE(is_color(color(65000, {}), {255, 0, 0}));
    const ItemDefinition stepped{.wear_bar = content::WearBar{false, {{0, {0, 0, 9, 255}}, {0.6F, content::white}}}};
    EXPECT_TRUE(is_color(color(32768, stepped), {0, 0, 9}));
    EXPECT_TRUE(
        is_color(color(32768, stepped, R"({"blend":"linear","color_stops":{"0":"#000","1.0":"#f00"}})"), {127, 0, 0}));
    for (const char* bad : {"{", "[]", R"({"color_stops":{"2":"red","x":"red","0":5}})"})
        EXPECT_TRUE(is_color(color(32768, stepped, bad), {0, 0, 9})) << bad;
}

/// Two translucent triangles that share an edge, and one place of theirs that may be anything.
TEST(Raster, SharedEdgesAreDrawnOnceAndAnyNumberIsSafe) {
    test::check_property([](float wild) {
        const auto within = [] { return static_cast<float>(*rc::gen::resize(100, rc::gen::inRange(1, 40))) / 16; };
        media::Model model{{{}}};
        entities::add_quad(model.surfaces[0],
                           {{{-within(), 0, 0}, {0, within(), 0}, {within(), 0, 0}, {0, -within(), 0}}}, {});
        const auto drawn = [&] {
            return rasterize({std::make_shared<media::Model>(model),
                              {{0, model.surfaces[0].indices, plain({9, 9, 9, 100}), mesh::Pass::translucent}}},
                             {.size = {17, 17}});
        };
        const media::Image image = drawn();
        RC_ASSERT(image.at(8, 8).a == 100);
        RC_ASSERT(std::ranges::all_of(image.pixels, [](media::Pixel pixel) { return pixel.a % 100 == 0; }));
        RC_ASSERT(std::ranges::all_of(image.pixels, [](media::Pixel pixel) { return pixel.a <= 100; }));
        for (const float number : {wild, wild * 1e30F, NAN}) {
            model.surfaces[0].vertices[1].uv.x = model.surfaces[0].vertices[3].position.x = number;
            RC_ASSERT(drawn().size == image.size);
        }
    });
}

TEST(Turntable, CirclesAModelThatFillsThePicture) {
    entities::Look look{entities::finished(entities::box_sides({10, 20, 10}, world::sides))};
    for (const world::Side side : world::sides)
        look.parts.push_back({side, look.model->surfaces[side].indices, plain({side, 0, 0, 255})});
    const Turntable table(look);
    const auto side_at = [&](glm::vec2 rotation, int row) { return table.picture({60, 60}, {rotation}).at(30, row).r; };
    EXPECT_NEAR(covered(table.picture({60, 60}, {})), 30 * 60, 60);
    EXPECT_EQ(side_at({0, 0}, 30), world::south);
    EXPECT_EQ(side_at({0, 90}, 30), world::west);
    EXPECT_EQ(side_at({0, 180}, 30), world::north);
    EXPECT_EQ(side_at({-89, 0}, 15), world::up);
    EXPECT_EQ(covered(Turntable({entities::finished({})}).picture({8, 8}, {})), 0);
}

} // namespace
} // namespace welkin::portrait
