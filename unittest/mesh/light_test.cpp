#include "seen.h"

#include "testworld/plot.h"

#include <gtest/gtest.h>

#include <set>

namespace welkin::mesh {
namespace {

using namespace test;
using world::up;

struct BakedLight : testing::Test {
    BakedLight() { plot.fill({-16, -16, -16}, {31, 0, 31}, stone); }

    /// The vertex of an upward face that is nearest to a point.
    Seen::Point floor_at(glm::vec3 point, const Options& options = {}) const {
        std::vector<Seen::Point> points;
        for (const Seen& quad : solid_quads(plot.mesh(options)))
            if (quad.side == up && std::abs(quad.max.y - point.y) < 0.01F)
                points.push_back(quad.nearest(point));
        return *std::min_element(points.begin(), points.end(), [point](const Seen::Point& a, const Seen::Point& b) {
            return glm::distance(a.position, point) < glm::distance(b.position, point);
        });
    }

    Plot plot;
};

TEST_F(BakedLight, ACornerAveragesItsFourCells) {
    plot.fill({-16, 1, -16}, {31, 5, 31}, air, 0, 0);
    plot.put({4, 1, 4}, air, 0, 0x88);
    plot.put({5, 1, 4}, air, 0, 0x44);
    EXPECT_EQ(floor_at({4.5, 0.5, 4.5}).lamps, (139 + 50) / 4);
}

TEST_F(BakedLight, CreasesDarkenByStepsAndNeverToBlack) {
    plot.fill({4, 1, 4}, {9, 3, 4}, stone);
    plot.fill({4, 1, 4}, {4, 3, 9}, stone);
    const auto level = [](double open) { return 255 * std::pow(open, 1 / 1.8); };
    EXPECT_EQ(floor_at({5.5, 0.5, 5.5}).sky, 255);
    EXPECT_NEAR(floor_at({9.5, 0.5, 4.5}).sky, level(0.75), 1);
    EXPECT_NEAR(floor_at({5.5, 0.5, 4.5}).sky, level(0.5), 1);
    EXPECT_NEAR(floor_at({4.5, 0.5, 4.5}).sky, level(0.25), 1);
}

TEST_F(BakedLight, NoneLeaksAcrossADiagonal) {
    plot.fill({0, 1, 0}, {15, 3, 15}, stone);
    plot.put({4, 1, 4}, air, 0, 0xee);
    plot.put({5, 1, 5}, air, 0, 0);
    const std::vector<Seen> floor = facing(solid_quads(plot.mesh()), up, {5, 0, 5});
    ASSERT_EQ(floor.size(), 1U);
    for (const Seen::Point& point : floor[0].points)
        EXPECT_EQ(point.lamps, 0);
}

TEST_F(BakedLight, AShadowHasTheSameShapeAtEveryCorner) {
    plot.put({5, 1, 5}, stone);
    const std::vector<Seen> quads = solid_quads(plot.mesh());
    for (const glm::ivec3 cell : {glm::ivec3(4, 0, 4), glm::ivec3(6, 0, 4), glm::ivec3(4, 0, 6), glm::ivec3(6, 0, 6)}) {
        // The split joins the first and third corners, and must not pass through the dark one.
        const Seen quad = facing(quads, up, cell).at(0);
        EXPECT_EQ(quad.points[0].sky + quad.points[2].sky, 510);
        EXPECT_LT(quad.points[1].sky + quad.points[3].sky, 510);
    }
}

TEST_F(BakedLight, EmittersAreBrightAndUnshaded) {
    plot.fill({0, 1, 0}, {15, 5, 15}, air, 0, 0);
    plot.put({4, 3, 4}, lamp);
    plot.put({8, 3, 8}, lava, 0, 0);
    for (const LightingStyle style : {LightingStyle::luanti, LightingStyle::warm})
        for (const Seen& quad : solid_quads(plot.mesh({.lighting_style = style})))
            if (quad.min.y > 2)
                for (const Seen::Point& point : quad.points) {
                    EXPECT_EQ(point.red, 255);
                    EXPECT_GE(point.lamps, style == LightingStyle::luanti ? 213 : 157); // Lava's level, 13.
                }
}

TEST_F(BakedLight, CubesAndTopSlabsMakeNoChequer) {
    for (const auto& [above, within] : {std::pair{0x0f, 0x0e}, {0xaa, 0x99}}) {
        plot.fill({-16, 2, -16}, {31, 5, 31}, air, 0, above);
        world::for_each_position({-2, 1, -2}, {17, 1, 17}, [&, within = within](glm::ivec3 cell) {
            plot.put(cell, (cell.x + cell.z) % 2 == 0 ? stone : slab, upside_down, within);
        });
        std::set<std::array<int, 3>> lights;
        for (const Seen& quad : solid_quads(plot.mesh()))
            if (quad.side == up && quad.min.y > 1)
                for (const Seen::Point& point : quad.points)
                    lights.insert({point.sky, point.lamps, point.red});
        EXPECT_EQ(lights.size(), 1U);
    }
}

TEST_F(BakedLight, ANodeBoxThatStoresNoneIsLitFromItsNeighbors) {
    plot.put({4, 1, 4}, dull_slab, 0, 0);
    EXPECT_GT(floor_at({4.5, 1, 4.5}).sky, 200);
    EXPECT_EQ(floor_at({4.5, 1, 4.5}, {.smooth_lighting = false}).sky, 255);
}

TEST_F(BakedLight, EachStyleHasItsFaceShades) {
    plot.put({4, 4, 4}, stone);
    const auto shades = [&](LightingStyle style) {
        std::vector<int> reds;
        reds.reserve(world::sides.size());
        for (const world::Side side : world::sides)
            reds.push_back(
                facing(solid_quads(plot.mesh({.lighting_style = style})), side, {4, 4, 4}).at(0).points[0].red);
        return reds;
    };
    EXPECT_EQ(shades(LightingStyle::luanti), (std::vector{255, 114, 171, 171, 213, 213}));
    EXPECT_EQ(shades(LightingStyle::warm), (std::vector{255, 128, 153, 153, 204, 204}));
}

} // namespace
} // namespace welkin::mesh
