#include "mesh/translucency_order.h"
#include "seen.h"

#include "support/property.h"
#include "testworld/plot.h"

namespace welkin::mesh {
namespace {

using namespace test;
using namespace world;

constexpr Options lowered{.liquid_surface = LiquidSurface::lowered};
constexpr float step = 1.0F / Vertex::steps_per_node;

struct Fluids : testing::Test {
    Fluids() { plot.fill({-16, -16, -16}, {31, 0, 31}, stone); }

    std::vector<Seen> water_on(Side side, glm::ivec3 cell, const Options& options = {}) const {
        return facing(translucent_quads(plot.mesh(options)), side, cell);
    }
    /// A pool one deep, with the node in its middle at (5, 1, 5).
    void stand_in_pool(Id id, std::uint8_t param2 = 0) {
        plot.fill({2, 1, 2}, {8, 1, 8}, stone);
        plot.fill({3, 1, 3}, {7, 1, 7}, water);
        plot.put({5, 1, 5}, id, param2);
    }
    /// Seen from outside. Every face of the test water has a back as well.
    float water_area(const Options& options = {}) const { return area_of(translucent_quads(plot.mesh(options))) / 2; }

    Plot plot;
};

TEST_F(Fluids, OnlyTheOutsideOfABodyHasFaces) {
    plot.fill({4, 4, 4}, {6, 6, 6}, water);
    plot.put({5, 5, 5}, water_flow, 7);
    EXPECT_FLOAT_EQ(water_area(), 54);
}

TEST_F(Fluids, AnOpenSourceSitsAtEightNinths) {
    stand_in_pool(water);
    EXPECT_NEAR(translucent_quads(plot.mesh(lowered)).at(0).max.y, 0.5F + 8.0F / 9, step);
    EXPECT_EQ(translucent_quads(plot.mesh({.liquid_surface = LiquidSurface::full})).at(0).max.y, 1.5F);
}

TEST_F(Fluids, AFloodedCaveHasNoSurfaceUnderItsRoof) {
    plot.fill({0, 1, 0}, {15, 5, 15}, stone);
    plot.fill({3, 1, 3}, {7, 2, 7}, water);
    EXPECT_EQ(water_area(lowered), 0);
}

TEST_F(Fluids, TheOpenSeaIsOneQuadEachWay) {
    plot.fill({-16, 1, -16}, {31, 5, 31}, water);
    EXPECT_EQ(plot.mesh(lowered).translucent.size(), 2U);
    plot.put({5, 9, 5}, red_glass);
    EXPECT_EQ(plot.mesh(lowered).translucent.size(), 2U * 256 + 6);
}

TEST_F(Fluids, ABoxOfWaterMergesAndDrawsItsInsideFirst) {
    plot.fill({3, 4, 3}, {9, 8, 9}, water);
    const std::vector<Seen> quads = translucent_quads(plot.mesh(lowered));
    // Each side is in two parts, as its top row is lower.
    ASSERT_EQ(quads.size(), 2U * (2 + 4 * 2));
    for (std::size_t index = 0; index < quads.size(); ++index) {
        const bool faces_out = glm::dot(quads[index].center() - 6.0F, glm::vec3(side_steps[quads[index].side])) > 0;
        EXPECT_EQ(faces_out, index >= quads.size() / 2);
    }
}

TEST_F(Fluids, FlowSlopesDownFromTheSourceWithNoGaps) {
    plot.fill({3, 1, 0}, {3, 1, 15}, water);
    for (int x = 4; x < 8; ++x)
        plot.fill({x, 1, 0}, {x, 1, 15}, water_flow, 11 - x);
    float edge = 0.5F + 8.0F / 9;
    for (int x = 4; x < 7; ++x) {
        const Seen top = water_on(up, {x, 1, 5}, lowered).at(0);
        EXPECT_NEAR(top.nearest({x - 0.5F, 1, 5.5F}).position.y, edge, step);
        // The mean of two levels, each standing at (level + 1/2) / 8 of a source's height.
        edge = 0.5F + 8.0F / 9 * static_cast<float>(11 - x) / 8;
        EXPECT_NEAR(top.nearest({x + 0.5F, 1, 5.5F}).position.y, edge, step);
    }
}

TEST_F(Fluids, TheTopTextureRunsDownhill) {
    for (const Side way : horizontal_sides) {
        const glm::ivec3 cell(8, 1, 8);
        const glm::ivec3 across(side_steps[way].z, 0, side_steps[way].x);
        for (int along = -1; along <= 1; ++along)
            for (int aside = -1; aside <= 1; ++aside)
                plot.put(cell + along * side_steps[way] + aside * across, water_flow, 4 - along);
        const Seen top = water_on(up, cell).at(0);
        const glm::vec3 edge = glm::vec3(cell) + 0.5F * glm::vec3(across);
        const glm::vec2 change =
            top.nearest(edge + glm::vec3(side_steps[way])).uv - top.nearest(edge - glm::vec3(side_steps[way])).uv;
        EXPECT_NEAR(change.x, 0, 0.01);
        EXPECT_NEAR(change.y, 1, 0.01);
    }
}

TEST_F(Fluids, TheSideTextureRunsDownAndLevelFlowLooksStill) {
    const NodeLook look = appearance_of(test_nodes())->look(water_flow);
    plot.fill({5, 3, 5}, {5, 5, 5}, water_flow, 7);
    const Seen side = water_on(east, {5, 4, 5}).at(0);
    EXPECT_EQ(side.layer, look.special_tiles[1].base.slot.layer);
    EXPECT_NEAR(side.nearest({5.5, 3.5, 5.5}).uv.y - side.nearest({5.5, 4.5, 5.5}).uv.y, 1, 0.01);

    plot.fill({9, 1, 9}, {11, 1, 11}, water_flow, 4);
    EXPECT_EQ(water_on(up, {10, 1, 10}).at(0).layer, look.tiles[0].base.slot.layer);
}

TEST_F(Fluids, LavaOnAGlassCeilingShowsItsUnderside) {
    plot.put({5, 4, 5}, glass);
    plot.put({5, 5, 5}, lava_flow, 5);
    const std::vector<Seen> under = facing(solid_quads(plot.mesh()), down, {5, 5, 5});
    const auto bottom = std::find_if(under.begin(), under.end(), [](const Seen& quad) { return quad.max.y == 4.5F; });
    ASSERT_NE(bottom, under.end());
    EXPECT_NEAR(bottom->nearest({4.5, 4.5, 4.5}).uv.y, 0, 0.01);
    EXPECT_NEAR(bottom->nearest({4.5, 4.5, 5.5}).uv.y, 1, 0.01);
}

TEST_F(Fluids, APartialNodeInsideWaterLeavesNoPocketOfAir) {
    for (const Id id : {slab, stair, trapdoor, fence, grass, statue}) {
        plot.fill({3, 3, 3}, {7, 7, 7}, water);
        plot.put({5, 5, 5}, id);
        EXPECT_FLOAT_EQ(water_area(), 150) << "node " << id;
        EXPECT_GT(water_area({.waterlogging = false}), 150) << "node " << id;
    }
}

TEST_F(Fluids, TheSurfaceCoversExactlyTheOpenPartOfANode) {
    const auto surface = [&](Id id, std::uint8_t param2) {
        stand_in_pool(id, param2);
        return water_area(lowered) - 24;
    };
    EXPECT_NEAR(surface(slab, 0), 1, 0.002);
    EXPECT_NEAR(surface(slab, upside_down), 0, 0.002);
    EXPECT_NEAR(surface(stair, 1), 0.5, 0.002);
    EXPECT_NEAR(surface(trapdoor, 0), 0.875, 0.002);
    EXPECT_NEAR(surface(fence, 0), 1 - 0.0625, 0.002);
    EXPECT_NEAR(surface(grass, 0), 1, 0.002);
}

TEST_F(Fluids, TheGroupForcesOrForbidsWater) {
    stand_in_pool(raft);
    EXPECT_TRUE(water_on(up, {5, 1, 5}).empty());

    plot.put({11, 1, 11}, water);
    plot.put({12, 1, 11}, slab);
    EXPECT_TRUE(water_on(up, {12, 1, 11}).empty());
    plot.put({12, 1, 11}, sponge);
    EXPECT_FLOAT_EQ(area_of(water_on(up, {12, 1, 11})), 1);
    EXPECT_FLOAT_EQ(area_of(water_on(east, {12, 1, 11})), 0.5);
}

TEST_F(Fluids, ADoorAndAGlassTunnelStayDry) {
    plot.fill({0, 1, 0}, {15, 6, 15}, water);
    plot.fill({4, 1, 4}, {8, 4, 12}, glass);
    plot.fill({5, 1, 5}, {7, 3, 11}, air);
    plot.fill({6, 1, 4}, {6, 2, 4}, trapdoor);
    plot.put({6, 1, 5}, carpet);
    for (const Seen& quad : translucent_quads(plot.mesh())) {
        const glm::vec3 center = quad.center();
        EXPECT_FALSE(center.x > 3.6F && center.x < 8.4F && center.y < 4.4F && center.z > 3.6F && center.z < 12.4F);
    }
    EXPECT_FLOAT_EQ(area_of(water_on(north, {6, 1, 3})), 1);
}

TEST_F(Fluids, EachBoundaryUnderFlowingWaterHasOneSurfaceFromEachSide) {
    plot.fill({2, 1, 2}, {12, 3, 8}, water_flow, 7);
    plot.put({4, 1, 5}, leaves);
    plot.put({7, 1, 5}, glass);
    plot.put({10, 1, 5}, raft, upside_down);
    const BlockMesh mesh = plot.mesh();
    for (const int x : {4, 7, 10}) {
        // From above there is the node's top alone, and from below the water's underside.
        EXPECT_FLOAT_EQ(area_of(facing(solid_quads(mesh), up, {x, 1, 5})), 1);
        EXPECT_FLOAT_EQ(area_of(facing(translucent_quads(mesh), up, {x, 1, 5})), 0);
        EXPECT_FLOAT_EQ(area_of(facing(translucent_quads(mesh), down, {x, 2, 5})), 1);
    }
}

TEST_F(Fluids, OnlyAFreeSurfaceRipples) {
    plot.fill({5, 1, 5}, {5, 2, 5}, water);
    for (const Seen& quad : translucent_quads(plot.mesh({.waving_liquids = true})))
        for (const Seen::Point& point : quad.points)
            EXPECT_EQ(point.wave, point.position.y == 2.5F ? Wave::ripple : Wave::none);
}

/// How far along the ray it meets the front of an axis-aligned quad.
std::optional<float> hit(const Seen& quad, glm::vec3 eye, glm::vec3 direction) {
    const int axis = axis_of(quad.side);
    const float distance = (quad.min[axis] - eye[axis]) / direction[axis];
    glm::vec3 point = eye + distance * direction;
    point[axis] = quad.min[axis];
    const bool inside = glm::clamp(point, quad.min, quad.max) == point;
    return inside && distance > 0 && direction[axis] * sign_of(quad.side) < 0 ? std::optional(distance) : std::nullopt;
}

TEST(TranslucencyOrder, IsBackToFrontAlongEveryRay) {
    Mesher mesher(appearance_of(test_nodes(), lowered));
    check_property(
        [&](unsigned seed) {
            Plot plot;
            plot.scatter(glm::ivec3(2), glm::ivec3(13), {red_glass, blue_glass, air}, seed);
            plot.fill({0, 15, 0}, {15, 15, 15}, water);
            const BlockMesh mesh = mesher.build({}, plot.map.neighborhood({}));
            const std::vector<Seen> quads = translucent_quads(mesh);
            TranslucencyOrder order(mesh.translucent);
            const auto coordinate = rc::gen::resize(100, rc::gen::inRange(-100, 260));
            const glm::vec3 eye =
                glm::vec3{*coordinate, *coordinate, *coordinate} / 10.0F + glm::vec3(0.013F, 0.027F, 0.041F);
            order.update(node_around(eye));
            for (int ray = 0; ray < 60; ++ray) {
                const glm::vec3 direction = glm::vec3(ray % 4, ray / 4 % 5, ray / 20) * 3.13F + 3.0F - eye;
                float last = 1e9F;
                for (const std::uint32_t index : order.back_to_front())
                    if (const std::optional<float> distance = hit(quads[index], eye, direction))
                        RC_ASSERT(*distance <= std::exchange(last, *distance) + 1e-5F);
            }
        },
        20);
}

TEST(TranslucencyOrder, SortsAgainOnlyWhenItCanHaveChanged) {
    TranslucencyOrder order({{{0, 0, 0}}, {{9, 0, 0}}});
    EXPECT_TRUE(order.update({-40, 3, 3}));
    EXPECT_EQ(order.back_to_front()[0], 1U);
    EXPECT_FALSE(order.update({-5, 3, 3}));
    EXPECT_TRUE(order.update({8, 3, 3}));
    EXPECT_EQ(order.back_to_front()[0], 0U);
    EXPECT_FALSE(order.update({8, 3, 3}));
}

} // namespace
} // namespace welkin::mesh
