#include "mesh/culling/sight_search.h"
#include "mesh/tile_frames.h"
#include "seen.h"

#include "support/property.h"
#include "testworld/plot.h"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

#include <map>
#include <random>
#include <set>

namespace welkin::mesh {
namespace {

using namespace test;
using content::DrawType;
using world::Side;
using world::side_steps;

/// The texture layer, then sky and lamp light at each corner, of each unit face by its cell and side.
using Faces = std::map<std::array<int, 4>, std::array<int, 9>>;

/// The corners of a unit face, in an order that both sides of the comparison share.
std::array<glm::ivec3, 4> corner_signs(Side side) {
    std::array<glm::ivec3, 4> signs{};
    const int axis = world::axis_of(side);
    for (int corner = 0; corner < 4; ++corner) {
        signs[corner][axis] = world::sign_of(side);
        signs[corner][(axis + 1) % 3] = corner & 1 ? 1 : -1;
        signs[corner][(axis + 2) % 3] = corner & 2 ? 1 : -1;
    }
    return signs;
}

/// Meshes cubes one face at a time, straight from the map and the definitions.
struct PlainMesher {
    const content::NodeDefinition& at(glm::ivec3 position) const {
        return appearance.nodes()[map.node(position).content];
    }

    glm::ivec2 corner_light(glm::ivec3 start, glm::ivec3 towards) const {
        std::vector<glm::ivec3> touched{start};
        for (std::size_t next = 0; next < touched.size(); ++next)
            for (int axis = 0; axis < 3 && (next == 0 || at(touched[next]).passes_light); ++axis) {
                glm::ivec3 other = touched[next];
                other[axis] = other[axis] == start[axis] ? start[axis] + towards[axis] : start[axis];
                if (std::find(touched.begin(), touched.end(), other) == touched.end())
                    touched.push_back(other);
            }
        glm::ivec2 sum(0);
        int lit = 0;
        int glow = 0;
        bool sunlit = false;
        for (const glm::ivec3& position : touched) {
            glow = std::max<int>(glow, curve.brightness[at(position).light_source]);
            if (at(position).stores_light) {
                sum += glm::ivec2(curve.brightness[map.node(position).day_light()],
                                  curve.brightness[map.node(position).night_light()]);
                sunlit |= map.node(position).day_light() == 15;
                ++lit;
            }
        }
        glm::ivec2 light = sum / std::max(lit, 1);
        light.x = sunlit ? 255 : light.x;
        const double occlusion = std::pow(std::clamp(lit / 4.0, 0.25, 1.0), 1 / 1.8);
        for (int bank = 0; bank < 2; ++bank)
            light[bank] = glow >= light[bank] ? glow : static_cast<int>(std::lround(light[bank] * occlusion));
        return light;
    }

    void add_face(Faces& faces, glm::ivec3 cell, Side side) const {
        const content::NodeDefinition& node = at(cell);
        const content::NodeDefinition& neighbor = at(cell + side_steps[side]);
        if (node.draw_type == DrawType::airlike || neighbor.draw_type == DrawType::normal ||
            (node.draw_type == DrawType::glasslike && &neighbor == &node))
            return;
        std::array<int, 9>& face = faces[{cell.x, cell.y, cell.z, side}];
        face[0] = appearance.look(map.node(cell).content).tiles[0].base.slot.layer;
        for (int corner = 0; corner < 4; ++corner) {
            const glm::ivec3 signs = corner_signs(side)[corner];
            const glm::ivec2 light = node.draw_type == DrawType::normal
                                         ? corner_light(cell + side_steps[side], signs - 2 * side_steps[side])
                                         : corner_light(cell, signs);
            face[5 + corner] = std::min(light.y + node.light_source * 5 / 2, 255);
            face[1 + corner] = std::max(light.x - face[5 + corner], 0);
        }
    }

    const world::Map& map;
    const Appearance& appearance;
    world::LightCurve curve{};
};

Faces unit_faces(const BlockMesh& mesh) {
    Faces faces;
    for (const Seen& quad : solid_quads(mesh)) {
        const glm::vec3 inwards = glm::vec3(side_steps[quad.side]) * -0.25F;
        world::for_each_position(
            world::node_around(quad.min + 0.1F + inwards), world::node_around(quad.max - 0.1F + inwards),
            [&](glm::ivec3 cell) {
                const auto [entry, is_new] = faces.try_emplace({cell.x, cell.y, cell.z, quad.side});
                RC_ASSERT(is_new);
                entry->second[0] = quad.layer;
                for (int corner = 0; corner < 4; ++corner) {
                    const Seen::Point& point =
                        quad.nearest(glm::vec3(cell) + 0.5F * glm::vec3(corner_signs(quad.side)[corner]));
                    entry->second[1 + corner] = point.sky;
                    entry->second[5 + corner] = point.lamps;
                }
            });
    }
    return faces;
}

TEST(Mesher, AgreesWithAPlainOne) {
    const auto appearance = appearance_of(test_nodes());
    Mesher mesher(appearance);
    check_property(
        [&](unsigned seed) {
            Plot plot;
            plot.scatter(glm::ivec3(-3), glm::ivec3(18), {stone, dirt, lamp, glass, leaves, air, air, air}, seed);
            Faces expected;
            world::for_each_position(glm::ivec3(0), glm::ivec3(15), [&](glm::ivec3 cell) {
                for (const Side side : world::sides)
                    PlainMesher{plot.map, *appearance}.add_face(expected, cell, side);
            });
            Faces actual = unit_faces(mesher.build({}, plot.map.neighborhood({})));
            RC_ASSERT(actual.size() == expected.size());
            for (const auto& [place, face] : expected)
                for (std::size_t index = 0; index < face.size(); ++index)
                    RC_ASSERT(std::abs(actual[place][index] - face[index]) <= (index == 0 ? 0 : 1));
        },
        12);
}

TEST(Mesher, AnEvenlyLitFloorIsOneQuad) {
    Plot plot;
    plot.fill({-16, -16, -16}, {31, 3, 31}, stone);
    const std::vector<Seen> quads = solid_quads(plot.mesh());
    ASSERT_EQ(quads.size(), 1U);
    EXPECT_NEAR(quads[0].area, 256, 0.05);
    EXPECT_NEAR(quads[0].nearest({16, 3.5, -1}).uv.x, 16, 0.001);
}

TEST(Mesher, EachTextureGoesToTheCheapestPassThatDrawsItRight) {
    content::NodeTable nodes = test_nodes();
    content::NodeDefinition needlessly_blended = nodes[glass];
    needlessly_blended.alpha = content::AlphaMode::blend;
    nodes.define(50, needlessly_blended);
    const auto appearance = appearance_of(nodes);
    const auto pass_of = [&](int id) { return appearance->look(id).tiles[0].base.pass; };
    EXPECT_EQ(pass_of(stone), Pass::opaque);
    EXPECT_EQ(pass_of(slab), Pass::opaque);
    EXPECT_EQ(pass_of(lava), Pass::opaque);
    EXPECT_EQ(pass_of(leaves), Pass::cutout);
    EXPECT_EQ(pass_of(50), Pass::cutout);
    EXPECT_EQ(pass_of(water), Pass::translucent);
    EXPECT_EQ(appearance_of(nodes, {.translucent_liquids = false})->look(water).tiles[0].base.pass, Pass::opaque);
}

TEST(Mesher, LeafStylesDrawAllFacesOuterFacesOrSolidCubes) {
    Plot plot;
    plot.fill({2, 2, 2}, {3, 2, 2}, leaves);
    EXPECT_NEAR(area_of(solid_quads(plot.mesh({.leaves_style = LeavesStyle::fancy}))), 12, 0.05);
    EXPECT_NEAR(area_of(solid_quads(plot.mesh({.leaves_style = LeavesStyle::simple}))), 10, 0.05);
    EXPECT_EQ(plot.mesh({.leaves_style = LeavesStyle::opaque}).batches.at(0).pass, Pass::opaque);
}

TEST(Mesher, OnlyThePlantsTopSways) {
    Plot plot;
    plot.put({2, 2, 2}, grass);
    const std::vector<Seen> quads = solid_quads(plot.mesh({.waving_plants = true}));
    ASSERT_EQ(quads.size(), 4U);
    for (const Seen::Point& point : quads[0].points)
        EXPECT_EQ(point.wave, point.position.y > 2 ? Wave::sway : Wave::none);
    EXPECT_EQ(solid_quads(plot.mesh())[0].nearest({2, 3, 2}).wave, Wave::none);
}

TEST(Mesher, AnyNodesGiveAMeshWithinItsBounds) {
    check_property(
        [](unsigned seed) {
            std::mt19937 random(seed);
            content::NodeTable nodes = test_nodes();
            std::vector<Id> ids{air, water};
            for (int type = 0; type <= static_cast<int>(DrawType::plantlike_rooted); ++type) {
                content::NodeDefinition node = nodes[random() % 2 ? stair : water];
                node.draw_type = static_cast<DrawType>(type);
                node.param2 = static_cast<content::Param2>(random() % 15);
                node.visual_scale = std::array{1.0F, 0.0F, -2.0F, 3e38F}[random() % 4];
                node.groups = {{"waterloggable", static_cast<int>(random() % 3) - 1}};
                nodes.define(ids.emplace_back(static_cast<Id>(50 + type)), node);
            }
            Plot plot;
            plot.scatter(glm::ivec3(-3), glm::ivec3(18), ids, seed);
            const BlockMesh mesh =
                Mesher(appearance_of(nodes, {.connected_glass = true})).build({}, plot.map.neighborhood({}));
            RC_ASSERT(!mesh.quads.empty());
            for (const Quad& quad : mesh.quads)
                RC_ASSERT(glm::distance(glm::clamp(quad[0].position_from({}), mesh.min, mesh.max),
                                        quad[0].position_from({})) < 0.01F);
        },
        20);
}

TEST(Tiles, AnimationsAreCutAndTimed) {
    media::Image strip({2, 6});
    strip.at(0, 4).r = 9;
    const TileTextures::Layer layer = cut_frames(strip, {content::Animation::Kind::vertical_strip, {1, 1}, 1.5F});
    ASSERT_EQ(layer.frames.size(), 3U);
    EXPECT_EQ(layer.frames[2].at(0, 0).r, 9);
    for (const auto& [seconds, frame] : {std::pair{0.0, 0U}, {0.49, 0U}, {0.5, 1U}, {1.4, 2U}, {1.6, 0U}})
        EXPECT_EQ(layer.frame_at(seconds), frame);

    const TileTextures::Layer sheet = cut_frames(strip, {content::Animation::Kind::sheet, {2, 3}, 0.1F});
    EXPECT_EQ(sheet.frames.at(4).at(0, 0).r, 9);
    EXPECT_EQ(sheet.frame_at(0.45), 4U);
}

TEST(Tiles, AnAnimationThatDoesNotFitIsAStillImage) {
    for (const glm::ivec2 shape : {glm::ivec2(0, 1), glm::ivec2(1, 0), glm::ivec2(1, 9), glm::ivec2(9, 1)})
        EXPECT_EQ(cut_frames(media::Image({2, 6}), {content::Animation::Kind::vertical_strip, shape, -1}).frames.size(),
                  1U);
}

TEST(SightSearch, FindsEveryBlockThatARayReaches) {
    Mesher mesher(appearance_of(test_nodes()));
    check_property(
        [&](unsigned seed) {
            Plot plot;
            plot.fill(glm::ivec3(-16), glm::ivec3(31), stone);
            plot.scatter(glm::ivec3(-16), glm::ivec3(31), {air}, seed);
            plot.fill({-3, 6, -14}, {18, 9, 20}, air);
            SightSearch search;
            const auto handle_of = [](glm::ivec3 block) {
                return 9U * (block.z + 1) + 3 * (block.y + 1) + block.x + 1;
            };
            for (const glm::ivec3& block : plot.map.block_positions())
                search.set(block, {mesher.build(block, plot.map.neighborhood(block)).sight_lines, handle_of(block)});

            const glm::dvec3 eye(3.3, 7.2, -12.1);
            const auto found = search.near_to_far(eye, {glm::perspective(2.0F, 1.0F, 0.1F, 100.0F), 100}, false);
            for (int ray = 0; ray < 200; ++ray) {
                const glm::dvec3 step = glm::dvec3(ray % 20 / 7.0 - 1.4, std::floor(ray / 20.0) / 9 - 0.5, 1) * 0.02;
                // Stops short of the gaps between cubes that meet at an edge.
                for (glm::dvec3 at = eye;
                     plot.map.node(world::node_around(at)).content == air &&
                     plot.map.node(world::node_around(at - glm::dvec3(step.x, 0, 0))).content == air;
                     at += step)
                    RC_ASSERT(std::count(found.begin(), found.end(),
                                         handle_of(world::block_around(world::node_around(at)))) == 1);
            }
        },
        5);
}

TEST(SightSearch, SkipsWhatIsBehindAWallOrTheCameraOrOutOfRange) {
    SightSearch search;
    for (int z = -2; z <= 9; ++z)
        search.set({0, 0, z}, {z == 3 ? SightLines{} : clear_sight, static_cast<std::uint32_t>(z + 100)});
    const auto found = [&](float range, bool through_walls) {
        const auto handles =
            search.near_to_far({8, 8, 8}, {glm::perspective(0.5F, 1.0F, 0.1F, 1000.0F), range}, through_walls);
        return std::vector(handles.begin(), handles.end());
    };
    EXPECT_EQ(found(500, false), (std::vector<std::uint32_t>{100, 101, 102, 103}));
    EXPECT_EQ(found(60, true), (std::vector<std::uint32_t>{100, 101, 102, 103, 104}));
}

} // namespace
} // namespace welkin::mesh
