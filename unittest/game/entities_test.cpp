#include "game/entities/cast.h"
#include "studio.h"

namespace welkin::game {
namespace {

using namespace test;
using namespace net::object;

/// The eye looks north along z, at a black wall. Objects stand in between.
struct Entities : testing::Test {
    Entities() {
        media::Image sheet({2, 2}, {255, 0, 0, 255});
        sheet.at(1, 0) = {0, 255, 0, 255};
        sheet.at(1, 1) = {0, 0, 255, 255};
        content.library->add("sheet.png", media::encode_png(sheet));
        plot.fill({-16, -16, 20}, {31, 31, 20}, stone);
        plot.fill({-16, -16, 19}, {31, 31, 19}, air, 0, 0);
        studio.viewpoint.eye = {8, 8, 0};
    }

    void put(entities::ObjectId id, Properties properties, float z = 4) {
        world.add(id);
        world.apply(id, std::move(properties));
        world.apply(id, Move{{8, 8, z}});
    }
    /// Unshaded, so that its colour is the texture's times the light.
    static Properties sprite(const std::string& color, bool blended = false) {
        return {.costume = {.textures = {"[fill:1x1:" + color}, .blended = blended}, .shaded = false};
    }
    media::Pixel seen(double seconds = 0) {
        studio.show(plot);
        studio.picture();
        world.advance(static_cast<float>(seconds));
        render::Frame frame = studio.scenery.advance(0, studio.viewpoint);
        do
            frame.entities = &cast.advance(std::exchange(seconds, 0), world, frame, {});
        while (cast.wardrobe().busy());
        studio.renderer.draw(frame);
        return center_of(studio.canvas.read());
    }

    Studio studio;
    Plot plot;
    Content content{std::make_shared<content::ItemTable>(), appearance_of(test_nodes()), new_library({})};
    entities::World world{plot.map, content.appearance->nodes(), "ann"};
    Cast cast{content, plot.map, studio.workers};
};

TEST_F(Entities, TakeTheLightOfTheirPlaceUnlessTheyGlow) {
    Properties grey = sprite("#c8c8c8");
    put(1, grey);
    EXPECT_TRUE(is_color(seen(), 200.0F * noon_light));
    plot.fill({7, 7, 3}, {9, 10, 5}, air, 0, 0);
    EXPECT_TRUE(is_color(seen(), {0, 0, 0}));
    grey.glow = 14;
    world.apply(1, grey);
    EXPECT_TRUE(is_color(seen(), {200, 200, 200}));
}

TEST_F(Entities, AreCutOutUnlessTheyAskToBlend) {
    put(1, sprite("#ff000040"));
    EXPECT_TRUE(is_color(seen(), {0, 0, 0}));
    put(1, sprite("#ff0000c0"));
    EXPECT_TRUE(is_color(seen(), {245, 0, 0}));
    put(1, sprite("#ff000040", true));
    EXPECT_TRUE(is_color(seen(), {61, 0, 0}));
}

TEST_F(Entities, BlendInTheirTurnAmongGlassAndEachOther) {
    plot.put({8, 8, 6}, blue_glass);
    const glm::vec3 glass(seen());
    const glm::vec3 red(122, 0, 0);
    put(1, sprite("#ff000080", true), 4);
    EXPECT_TRUE(is_color(seen(), red + glass / 2.0F, 2));
    put(1, sprite("#ff000080", true), 8);
    EXPECT_TRUE(is_color(seen(), glass + red / 2.0F, 2));
    put(2, sprite("#00ff0080", true), 9);
    EXPECT_TRUE(is_color(seen(), glass + red / 2.0F + glm::vec3(0, 122, 0) / 4.0F, 2));
}

TEST_F(Entities, PlayDownAColumnOfTheirSheet) {
    put(1, {.costume = {.textures = {"sheet.png"}}, .sheet = {2, 2}, .shaded = false});
    EXPECT_TRUE(is_color(seen(), {245, 0, 0}));
    world.apply(1, SpriteAnimation{{1, 0}, 2, 0.2F});
    EXPECT_TRUE(is_color(seen(0.1), {0, 245, 0}));
    EXPECT_TRUE(is_color(seen(0.2), {0, 0, 255}));
    put(1, {.costume = {.textures = {"[fill:1x1:red"}}, .sheet = {0, -32768}, .shaded = false});
    EXPECT_TRUE(is_color(seen(), {245, 0, 0}));
}

TEST_F(Entities, FineTexturesTakeThePlayersFilters) {
    media::Image chequer({512, 512}, {255, 0, 0, 255});
    for (int y = 0; y < 512; ++y)
        for (int x = y % 2; x < 512; x += 2)
            chequer.at(x, y) = {0, 255, 0, 255};
    content.library->add("chequer.png", media::encode_png(chequer));
    put(1, {.costume = {.textures = {"chequer.png"}}, .shaded = false});
    const media::Pixel nearest = seen();
    EXPECT_EQ(std::min(nearest.r, nearest.g), 0);
    do
        studio.scenery.follow({.mesh = {.mip_map = true}, .clouds = {.enabled = false}});
    while (studio.scenery.restyling());
    EXPECT_TRUE(is_color(seen(), {122, 122, 0}));
}

TEST_F(Entities, ANodeLooksAsItDoesInTheTerrain) {
    studio.viewpoint.day_night_ratio = 0.8F;             // At noon, an entity's blue is capped before it is shaded.
    studio.viewpoint.eye += glm::dvec3(0.013, 0.007, 0); // Or pixel centres would lie right between texels.
    plot.put({8, 8, 4}, painted, 200);
    seen();
    const media::Image placed = studio.canvas.read();
    plot.put({8, 8, 4}, air);
    put(1, {.costume = {.visual = Visual::node, .node = painted, .param2 = 200}});
    seen();
    EXPECT_EQ(differing_pixels(studio.canvas.read(), placed, 2), 0);
}

TEST_F(Entities, AMissingModelHidesOnlyItself) {
    put(1, {.costume = {.visual = Visual::mesh, .mesh = "missing.b3d"}}, 2);
    put(2, sprite("#ff0000"));
    EXPECT_TRUE(is_color(seen(), {245, 0, 0}));
}

TEST_F(Entities, ShareTheirLooksUntilNobodyWearsThem) {
    for (entities::ObjectId id = 1; id <= 40; ++id)
        put(id, sprite(id % 2 ? "#ff0000" : "#00ff00"), 2 + 0.1F * static_cast<float>(id));
    EXPECT_TRUE(is_color(seen(), {245, 0, 0}));
    EXPECT_EQ(cast.wardrobe().size(), 2U);
    for (entities::ObjectId id = 1; id <= 40; id += 2)
        world.remove(id);
    EXPECT_TRUE(is_color(seen(60), {0, 245, 0}));
    EXPECT_EQ(cast.wardrobe().size(), 1U);
}

} // namespace
} // namespace welkin::game
