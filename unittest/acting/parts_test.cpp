#include "../game/studio.h"
#include "entities/world.h"
#include "game/acting/aim.h"
#include "game/acting/digging.h"
#include "game/entities/hand.h"
#include "render/marks/marks.h"

namespace welkin::game {
namespace {

using namespace test;

constexpr Digging::Site here{{0, 0, 0}, {0, 1, 0}};
constexpr float tick = 1.0F / 1024;

/// With the button held.
float seconds_to_dig(Digging& digging, float needed) {
    for (float seconds = tick;; seconds += tick) {
        digging.advance(tick, true, &here);
        if ((digging.may_dig() && digging.dig(here, needed).finished) || seconds > 99)
            return seconds;
    }
}

TEST(Digging, TakesTheToolsTimeAndThenRests) {
    ActingOptions options;
    Digging digging(options, 5);
    EXPECT_NEAR(seconds_to_dig(digging, 1), 1, 2 * tick);
    EXPECT_NEAR(seconds_to_dig(digging, 4), 0.2 + 4, 2 * tick);
    EXPECT_NEAR(seconds_to_dig(digging, 0), 0.3, 2 * tick);
    EXPECT_NEAR(seconds_to_dig(digging, 0), 0.15, 2 * tick);
    digging.advance(0, false, &here);
    EXPECT_TRUE(digging.may_dig()) << "clicking is quicker than holding";

    options.least_seconds_between_digs = 1;
    seconds_to_dig(digging, 0.25F);
    EXPECT_NEAR(seconds_to_dig(digging, 0.25F), 1, 2 * tick);
    options.once_per_press = true;
    seconds_to_dig(digging, 0.25F);
    EXPECT_GT(seconds_to_dig(digging, 0.25F), 99);
}

TEST(Digging, GoesOnAtAnotherFaceButNotAtAnotherNode) {
    const ActingOptions options;
    Digging digging(options, 5);
    EXPECT_TRUE(digging.dig(here, 1).began);
    const Digging::Site side{here.under, {1, 0, 0}};
    EXPECT_FALSE(digging.advance(0.5F, true, &side));
    EXPECT_FALSE(digging.dig(side, 1).began);
    EXPECT_EQ(digging.progress(), 0.5F);

    const Digging::Site other{{5, 0, 0}, {5, 1, 0}};
    EXPECT_EQ(digging.advance(0.4F, true, &other)->under, here.under);
    EXPECT_TRUE(digging.dig(other, 1).began);
    EXPECT_EQ(digging.progress(), 0);
}

TEST(Hands, ComeBackToRestAfterASwing) {
    Hand hand;
    for (int frame = 0; frame < 2; ++frame)
        hand.advance(1, {"pick"}, {});
    const glm::vec3 rest = hand.position();
    hand.swing();
    hand.advance(0.14F, {"pick"}, {});
    EXPECT_LT(hand.position().x, rest.x - 4);
    hand.advance(0.15F, {"pick"}, {.readiness = 0.5F});
    EXPECT_FALSE(hand.is_swinging());
    EXPECT_LT(hand.position().y, rest.y);
    hand.advance(0, {"pick"}, {});
    EXPECT_EQ(hand.position(), rest);
}

struct Aiming : testing::Test {
    void add(net::ObjectId id, glm::vec3 position, const net::object::Selection& selection = {}, float yaw = 0) {
        objects.add(id);
        objects.apply(id, net::object::Properties{.selection = selection, .costume = {net::object::Visual::cube}});
        objects.apply(id, net::object::Move{.position = position, .rotation = {0, yaw, 0}});
        objects.advance(0);
    }
    Target look_north(Aim::Objects which = Aim::Objects::seen_in_first_person) const {
        return Aim(plot.map, nodes, objects).find({{0, 0, 0}, {0, 0, 1}, 9}, {}, which);
    }

    Plot plot;
    content::NodeTable nodes = test_nodes();
    entities::World objects{plot.map, nodes, "ann"};
};

TEST_F(Aiming, AnObjectJustInsideANodeComesFirst) {
    plot.put({0, 0, 3}, stone);
    add(1, {0, 0, 3.1F});
    EXPECT_TRUE(look_north().object());
    EXPECT_TRUE(look_north(Aim::Objects::none).node());
    add(1, {0, 0, 3.3F});
    EXPECT_TRUE(look_north().node());
    add(2, {0, 0, 1}, {.pointability = 2});
    EXPECT_FALSE(look_north().node() || look_north().object());
}

TEST_F(Aiming, ABoxTurnsWithItsObjectIfAskedTo) {
    net::object::Selection lance{{-0.1F, -0.1F, 0}, {0.1F, 0.1F, 3}};
    add(1, {2, 0, 4}, lance, quarter_turn); // It faces west.
    EXPECT_FALSE(look_north().object());
    lance.turns = true;
    add(1, {2, 0, 4}, lance, quarter_turn);
    EXPECT_EQ(look_north().normal, glm::ivec3(-1, 0, 0));
    add(1, {2, 0, 4}, lance, -quarter_turn);
    EXPECT_FALSE(look_north().object());
}

TEST_F(Aiming, WhatThePlayerCarriesIsInTheWayOnlyWhereItShows) {
    objects.add(1, "ann");
    add(2, {});
    objects.apply(2, net::object::Attachment{1});
    EXPECT_FALSE(look_north().object());
    EXPECT_EQ(look_north(Aim::Objects::all).object()->id, 2);
}

/// Looks north at a node in the air.
struct MarkedNode : Studio {
    explicit MarkedNode(Id id, glm::dvec3 eye = {8, 8, 6}) {
        plot.put(position, id);
        show(plot);
        viewpoint.eye = eye;
        plain = picture();
    }
    media::Image with(const render::Marks& marks) {
        render::Frame& frame = scenery.advance(0, viewpoint);
        frame.marks = &marks;
        renderer.draw(frame);
        frame.marks = nullptr;
        EXPECT_EQ(glGetError(), GL_NO_ERROR);
        return canvas.read();
    }
    /// All black, in the second of two stages.
    render::Cracks cracks() const {
        mesh::Mesher mesher(appearance_of(test_nodes()));
        const entities::Texture stages{{media::Image({1, 1}), media::Image({1, 1}, {0, 0, 0, 255})}, 1};
        return {{},
                std::make_shared<mesh::BlockMesh>(mesher.build_node(position, plot.map.neighborhood({}))),
                std::make_shared<entities::Texture>(stages),
                1};
    }

    glm::ivec3 position{8, 8, 8};
    Plot plot;
    media::Image plain;
};

TEST(Marks, CracksCoverWhatTheNodeDoes) {
    const glm::dvec3 eye(8.71, 8.63, 6);
    const media::Image sky = MarkedNode(air, eye).plain;
    for (const Id id : {stone, stair, grass, glass, red_glass, fence, statue}) {
        MarkedNode node(id, eye);
        render::Marks marks{.cracks = node.cracks()};
        const media::Image cracked = node.with(marks);
        int black = 0;
        int misplaced = 0;
        for (std::size_t index = 0; index < sky.pixels.size(); ++index) {
            const bool is_black = is_color(cracked.pixels[index], {0, 0, 0});
            black += is_black;
            misplaced += is_black == (node.plain.pixels[index] == sky.pixels[index]);
        }
        EXPECT_GT(black, 20) << id;
        // The node may be drawn by another rasteriser, which rounds an edge differently.
        EXPECT_LE(misplaced, 3) << id;
        marks.cracks->stage = 0;
        EXPECT_EQ(node.with(marks), node.plain) << id;
    }
}

TEST(Marks, ANodeMeshedAloneIsLitAndHiddenAsInItsBlock) {
    Plot plot;
    plot.scatter({0, 0, 0}, {15, 15, 15}, {stone, slab, glass, red_glass, fence, grass, leaves, air}, 6);
    mesh::Mesher mesher(appearance_of(test_nodes()), false);
    const world::Neighborhood blocks = plot.map.neighborhood({});
    const std::vector<mesh::Quad> whole = mesher.build({}, blocks).quads;
    std::size_t found = 0;
    world::for_each_position({0, 0, 15}, {15, 15, 15}, [&](glm::ivec3 position) {
        for (const mesh::Quad& quad : mesher.build_node(position, blocks).quads) {
            EXPECT_NE(std::ranges::find(whole, quad), whole.end());
            ++found;
        }
    });
    EXPECT_GT(found, 50);
    EXPECT_LT(found, whole.size() / 4);
}

TEST(Marks, AnOutlineIsAsWideAsAskedEvenWhereItPassesTheEye) {
    MarkedNode node(air);
    for (const int width : {1, 3, 5})
        for (const float nearest : {-1.0F, -9.0F}) {
            const content::Box rod{{-0.25F, -0.5F, nearest}, {-0.25F, 9, 0}};
            const content::Box rail{{0, -0.5F, nearest}, {0, -0.5F, 0}};
            const auto black_in_row = [&](const content::Box& box, int y) {
                const media::Image image = node.with({render::Highlight{
                    .position = {8.001, 8, 8}, .boxes = {box}, .outline_width = static_cast<float>(width)}});
                return std::count(&image.at(0, y), &image.at(0, y) + image.size.x, media::Pixel(0, 0, 0, 255));
            };
            EXPECT_EQ(black_in_row(rod, 20), nearest < -2 ? width : 2 * width);
            EXPECT_EQ(black_in_row(rail, 80), width);
        }
}

TEST(Marks, AHaloIsBrighterOnThePointedFace) {
    MarkedNode node(dirt);
    render::Highlight halo{.position = node.position, .boxes = {content::whole_node}, .light = {0.5F}};
    halo.halo = std::make_shared<entities::Texture>(entities::Texture{{media::Image({1, 1}, media::Pixel(255))}});
    const int dim = center_of(node.with({halo})).g;
    halo.lit_face = {0, 0, -1};
    EXPECT_NEAR(center_of(node.with({halo})).g, 1.5 * dim, 2);
}

} // namespace
} // namespace welkin::game
