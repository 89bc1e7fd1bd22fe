#include "hud/minimap/cartographer.h"
#include "support/pixels.h"
#include "support/property.h"
#include "testworld/plot.h"

namespace welkin::hud {
namespace {

using enum MinimapMode::Kind;
using test::is_color;

/// Level ground is shown a little brighter than it is.
constexpr float level = 1.1F;

class Minimap : public testing::Test {
protected:
    Minimap() { plot.fill({-16, 0, -16}, {31, 0, 31}, test::stone); }

    Cartographer cartographer(const MinimapMode& mode) const { return {plot.map, *appearance, mode, true}; }

    const Chart& finished(Cartographer& maker, glm::dvec3 player) {
        for (int frame = 0; frame < 5; ++frame)
            maker.chart(player, ++now);
        return maker.chart(player, ++now);
    }

    /// At nodes east and north of the player.
    static media::Pixel seen(const Chart& chart, int east, int north) {
        const glm::ivec2 texel = chart.center + glm::vec2(east, -north);
        return chart.picture->at(texel.x, texel.y);
    }

    test::Plot plot;
    std::shared_ptr<const mesh::Appearance> appearance = test::appearance_of(test::test_nodes());
    double now = 0;
};

TEST_F(Minimap, ShowsTheHighestNodesWithNorthUp) {
    plot.put({5, 20, -7}, test::lava);
    plot.put({-4, 0, 9}, test::painted, 200);
    Cartographer maker = cartographer({surface, 64});
    const Chart& chart = finished(maker, {-1, 1, 2});
    EXPECT_TRUE(is_color(seen(chart, 0, 0), glm::vec3(200) * level));
    EXPECT_TRUE(is_color(seen(chart, 6, -9), {255, 128 * level, 0}));
    EXPECT_TRUE(is_color(seen(chart, -3, 7), glm::vec3(255 / 2.0F, 200 / 2.0F, 0) * level)) << "overlay and palette";
    EXPECT_TRUE(is_color(seen(chart, -20, 0), {})) << "not loaded";
    EXPECT_LT(seen(chart, 7, -9).r, 100) << "in the shade of the lava";
}

TEST_F(Minimap, RadarShowsHowMuchAirThereIs) {
    plot.fill({0, -16, 0}, {1, 31, 0}, test::stone);
    plot.fill({1, 3, 0}, {1, 5, 0}, test::air);
    Cartographer maker = cartographer({radar, 64});
    const Chart& chart = finished(maker, {0, 1, 0});
    EXPECT_TRUE(is_color(seen(chart, 0, 0), {}));
    EXPECT_TRUE(is_color(seen(chart, 1, 0), {0, 32 + 3 * 8, 0}));
    EXPECT_TRUE(is_color(seen(chart, 2, 0), {0, 255, 0}));
}

TEST_F(Minimap, KeepsItsPictureWhileNothingChanges) {
    Cartographer maker = cartographer({surface, 64});
    const auto before = finished(maker, {1, 1, 1}).picture;
    maker.touch({40, 0, 0});
    EXPECT_EQ(finished(maker, {14, 2, 9}).picture, before);
}

TEST_F(Minimap, WalkingAndBuildingGiveWhatAFreshSurveyDoes) {
    test::check_property(
        [&](bool is_radar) {
            const auto place = [](int reach) {
                const auto number = rc::gen::resize(100, rc::gen::inRange(-reach, reach));
                return glm::ivec3{*number, *number, *number};
            };
            const MinimapMode mode{is_radar ? radar : surface, *rc::gen::element(1, 32, 33, 64)};
            Cartographer kept = cartographer(mode);
            glm::dvec3 player{};
            for (int step = 0; step < 5; ++step) {
                player = glm::dvec3(place(30)) + 0.49;
                const Chart& chart = kept.chart(player, ++now);
                RC_ASSERT(std::min(chart.center.x, chart.center.y) >= chart.span / 2);
                RC_ASSERT(std::max(chart.center.x, chart.center.y) <= chart.picture->size.x - chart.span / 2);
                const glm::ivec3 built = place(16);
                plot.put(built, test::dirt);
                kept.touch(world::block_around(built));
            }
            Cartographer fresh = cartographer(mode);
            RC_ASSERT(finished(kept, player).picture->pixels == finished(fresh, player).picture->pixels);
        },
        20);
}

TEST_F(Minimap, ATexturesMiddleIsTheOrigin) {
    media::Image image({8, 8}, {0, 0, 255, 255});
    image.at(6, 1) = {255, 0, 0, 255};
    Cartographer maker(plot.map, *appearance, {texture, 32, "", "", 10}, true, image);
    const Chart& chart = maker.chart({25, 0, 25}, 0);
    EXPECT_TRUE(is_color(seen(chart, 0, 0), {255, 0, 0}));
    EXPECT_TRUE(is_color(seen(chart, 1, 0), {0, 0, 255}));
    EXPECT_TRUE(is_color(seen(chart, 2, 0), {}));
}

} // namespace
} // namespace welkin::hud
