#include "game/avatar/player.h"
#include "game/log.h"

#include "testworld/plot.h"

#include <gtest/gtest.h>

namespace welkin::game {
namespace {

using namespace test;

struct Moving : testing::Test {
    Moving() {
        plot.fill({-16, -16, -16}, {31, 0, 8}, stone);
        player.movement = {3, 2, 10, 4, 1.35F, 20, 3, 6.5F, 1, 0.5F, 10, 9.81F};
        player.position = {0, 0.5, 0};
        run(0.1, {});
    }
    /// Gives the greatest height reached.
    double run(double seconds, const Keys& keys, const MoveModes& modes = {}, double frame = 0.02) {
        double top = player.position.y;
        for (int done = 0; done < std::lround(seconds / frame); ++done) {
            player.move(frame, keys, modes);
            top = std::max(top, player.position.y);
        }
        return top;
    }

    Plot plot;
    content::NodeTable nodes = test_nodes();
    Player player{plot.map, nodes};
};

TEST_F(Moving, WalksAtTheGamesSpeedInAnyDirection) {
    player.turn(glm::radians(90.0F), 0);
    run(1, {.forward = true, .left = true});
    EXPECT_NEAR(player.velocity.x, -4 / std::sqrt(2), 1e-4);
    EXPECT_NEAR(player.velocity.z, -4 / std::sqrt(2), 1e-4);
    EXPECT_EQ(player.position.y, 0.5);
}

TEST_F(Moving, JumpsOneNodeAtAnyFrameRate) {
    for (const double frame : {0.004, 0.05}) {
        EXPECT_NEAR(run(0.5, {.jump = true}, {}, frame) - 0.5, 6.5 * 6.5 / (4 * 9.81), 0.01);
        run(1, {});
        EXPECT_TRUE(player.on_ground());
    }
}

TEST_F(Moving, SneakingStopsAtAnEdge) {
    run(10, {.forward = true, .sneak = true});
    EXPECT_EQ(player.position.y, 0.5);
    EXPECT_NEAR(player.position.z, 8.8, 0.05);
    run(1, {.forward = true});
    EXPECT_LT(player.position.y, 0);
}

TEST_F(Moving, WaitsForTheBlockThatItStandsIn) {
    player.position = {100, 4, 0};
    run(1, {});
    plot.map.set_block({6, 0, 0}, world::Block({air}));
    plot.put({100, 4, 0}, slab);
    run(1, {});
    EXPECT_EQ(player.position.y, 4);
    EXPECT_TRUE(player.on_ground());
}

TEST_F(Moving, SinksSlowlyAndSwimsUp) {
    plot.fill({-3, 1, -3}, {3, 12, 3}, water);
    player.position.y = 8;
    run(1, {});
    EXPECT_LT(player.position.y, 8);
    EXPECT_GT(player.position.y, 7.5);
    EXPECT_GT(run(5, {.jump = true}), 12);
}

TEST_F(Moving, OnlyNoclipFlightPassesWalls) {
    plot.fill({-3, 1, 2}, {3, 5, 2}, stone);
    run(1, {.forward = true}, {.fly = true});
    EXPECT_NEAR(player.position.z, 1.2, 1e-6);
    run(1, {.forward = true}, {.noclip = true});
    EXPECT_NEAR(player.position.z, 1.2, 1e-6);
    run(1, {.forward = true}, {.fly = true, .noclip = true});
    EXPECT_GT(player.position.z, 3);
}

TEST_F(Moving, AbsurdPhysicsLeavesThePositionFinite) {
    player.physics = {3e38F, 3e38F, -3e38F};
    player.body = {glm::vec3(-3e38F), glm::vec3(3e38F), 3e38F};
    player.position.x = 3e38;
    run(0.1, {.forward = true, .jump = true});
    EXPECT_LT(glm::length(player.position), 1e5);
}

TEST(ServerText, LosesItsMarksAndControlCodesOnly) {
    EXPECT_EQ(plain_text("\x1b(c@#ff0000)red \x1b(T@mod)Grüße \x1b"
                         "F{}\x1b"
                         "E\x1b"
                         "E\a\xc2\x9b!\nnext"),
              "red Grüße {}!\nnext");
    EXPECT_EQ(plain_text("cut \x1b(c@"), "cut ");
}

} // namespace
} // namespace welkin::game
