#include "game/avatar/gait.h"
#include "game/avatar/vitals.h"

#include "support/property.h"
#include "testworld/plot.h"

namespace welkin::game {
namespace {

using namespace test;

enum : content::ContentId { ladder = 200, rope, web, ice, spring, wild_spring, mud, hay, door };

content::NodeTable nodes_to_move_in() {
    content::NodeTable nodes = test_nodes();
    nodes.define(ladder, {.name = "ladder", .walkable = false, .climbable = true});
    nodes.define(rope, {.name = "rope", .groups = {{"disable_descend", 1}}, .walkable = false, .climbable = true});
    nodes.define(web, {.name = "web", .walkable = false, .move_resistance = 7});
    nodes.define(ice, {.name = "ice", .groups = {{"slippery", 3}}});
    nodes.define(spring, {.name = "spring", .groups = {{"bouncy", 80}}});
    nodes.define(wild_spring, {.name = "wild_spring", .groups = {{"bouncy", -80}}});
    nodes.define(mud, {.name = "mud", .groups = {{"disable_jump", 1}}});
    nodes.define(hay, {.name = "hay", .groups = {{"fall_damage_add_percent", -20}}});
    nodes.define(door, {.name = "door",
                        .node_box = {content::NodeBox::Kind::fixed, {{{-0.5F, -0.5F, -0.5F}, {-0.4F, 1.5F, 0.5F}}}}});
    return nodes;
}

constexpr double gravity = 2 * 9.81;
constexpr double jump_height = 6.5 * 6.5 / (2 * gravity);

/// A floor with its top at y = 0.5, which ends at z = 8.5.
struct Moving : testing::Test {
    Moving() {
        plot.fill({-16, -16, -16}, {31, 0, 8}, stone);
        player.movement = {3, 2, 10, 4, 1.35F, 20, 3, 6.5F, 1, 0.5F, 10, 9.81F};
        start({0, 0.5, 0});
    }
    void start(glm::dvec3 feet) {
        player.ride(feet);
        falls.clear();
        run(3 * Player::tick, {}, Player::tick);
    }
    /// Gives the greatest height reached.
    double run(double seconds, const Keys& keys, double frame = 0.02) {
        double top = player.position.y;
        for (int done = 0; done < std::lround(seconds / frame); ++done) {
            const Player::Events events = player.move(frame, keys, options);
            falls.insert(falls.end(), events.falls.begin(), events.falls.end());
            top = std::max(top, player.position.y);
        }
        return top;
    }
    glm::dvec3 velocity_after(double seconds, const Keys& keys) {
        run(seconds, keys);
        return player.velocity;
    }
    int damage_of_fall(double height, const content::Groups& armor = {}) {
        start({0, 0.5 + height, 0});
        run(3, {});
        return fall_damage(falls.at(0), nodes, armor);
    }

    Plot plot;
    content::NodeTable nodes = nodes_to_move_in();
    world::Crowd crowd;
    Player player{plot.map, nodes, crowd};
    MovingOptions options;
    std::vector<world::Impact> falls;
};

TEST_F(Moving, WalksAtTheGamesSpeedInAnyDirection) {
    player.turn(glm::radians(90.0F), 0);
    run(1, {.forward = true, .left = true});
    EXPECT_NEAR(player.velocity.x, -4 / std::sqrt(2), 1e-4);
    EXPECT_NEAR(player.velocity.z, -4 / std::sqrt(2), 1e-4);
    EXPECT_EQ(player.position.y, 0.5);
}

TEST_F(Moving, EachPaceHasItsOwnOverride) {
    player.physics = {.speed = 0.5F, .speed_crouch = 2, .speed_fast = 0.25F, .speed_walk = 3};
    EXPECT_NEAR(velocity_after(1, {.right = true, .aux1 = true}).x, 6, 1e-6);
    EXPECT_NEAR(velocity_after(1, {.right = true, .sneak = true}).x, 1.35, 1e-6);
    options.modes.fast = true;
    EXPECT_NEAR(velocity_after(1, {.right = true, .aux1 = true}).x, 2.5, 1e-6);
}

TEST_F(Moving, GoesTheSameWayAtAnyFrameRate) {
    plot.fill({-3, -6, 4}, {3, 0, 8}, water);
    const auto end_at = [&](double frames_per_second) {
        start({0, 0.5, 0});
        run(1.5, {.forward = true}, 1 / frames_per_second);
        run(1, {}, 1 / frames_per_second);
        run(0.5, {.left = true, .jump = true}, 1 / frames_per_second);
        return player.position;
    };
    EXPECT_LT(glm::distance(end_at(10), end_at(500)), 1e-9);
}

TEST_F(Moving, IsSeenToGlideBetweenTicksAndUpASlab) {
    plot.fill({0, 1, 3}, {0, 1, 8}, slab);
    run(0.2, {.forward = true});
    for (int frame = 0; frame < 500; ++frame) {
        const glm::dvec3 before = player.seen_position();
        player.move(0.002, {.forward = true}, options);
        ASSERT_NEAR(player.seen_position().z - before.z, 0.008, 1e-6);
        ASSERT_NEAR(player.seen_position().y, before.y, 0.03);
    }
    EXPECT_NEAR(player.seen_position().y, 1, 1e-3);
}

TEST_F(Moving, JumpsOneNodeEvenOnATapBetweenTicks) {
    player.move(0.001, {.jump = true}, options);
    EXPECT_NEAR(run(1, {}) - 0.5, jump_height, 0.01);
    player.physics = {.jump = 1.5F, .gravity = 0.5F};
    EXPECT_NEAR(run(1.5, {.jump = true}) - 0.5, jump_height * 4.5, 0.01);
}

TEST_F(Moving, OnlyARigidStepperFallsIntoAGapOfOneNode) {
    plot.fill({0, -3, 3}, {0, 0, 3}, air);
    run(1.5, {.forward = true});
    EXPECT_GT(player.position.z, 5);
    player.body.step_up = net::Body::StepUp::rigid;
    run(1.5, {.backward = true});
    EXPECT_LT(player.position.y, -2);
}

TEST_F(Moving, AutojumpTakesALedgeButNotAWall) {
    options.autojump = true;
    plot.fill({0, 1, 2}, {0, 1, 8}, stone);
    plot.fill({0, 2, 5}, {0, 3, 5}, stone);
    run(3, {.forward = true});
    EXPECT_NEAR(player.position.z, 4.2, 1e-6);
    EXPECT_NEAR(run(1, {.forward = true}), 1.5, 1e-6);
}

TEST_F(Moving, SneakingStopsAtAnEdgeUnlessTheGameForbids) {
    run(10, {.forward = true, .sneak = true});
    EXPECT_EQ(player.position.y, 0.5);
    EXPECT_NEAR(player.position.z, 8.794, 1e-4);
    EXPECT_TRUE(player.footing().can_jump);
    player.physics.sneak = false;
    run(1, {.forward = true, .sneak = true});
    EXPECT_LT(player.position.y, 0);
}

TEST_F(Moving, SneaksThroughADoorwayAndDownOntoASlab) {
    plot.put({0, 1, 2}, door);
    plot.fill({0, 0, 5}, {0, 0, 8}, slab);
    run(5, {.forward = true, .sneak = true});
    EXPECT_GT(player.position.z, 6);
    EXPECT_NEAR(player.position.y, 0, 1e-6);
}

TEST_F(Moving, OnlyTheSneakGlitchClimbsTwoNodes) {
    plot.fill({-1, 1, 1}, {1, 2, 8}, stone);
    const Keys scramble{.forward = true, .jump = true, .sneak = true};
    EXPECT_LT(run(3, scramble), 1.6);
    player.physics.sneak_glitch = true;
    EXPECT_GE(run(3, scramble), 2.5);
}

TEST_F(Moving, ClimbsAndHangsOnALadder) {
    plot.fill({0, 1, 0}, {0, 20, 0}, ladder);
    run(0.1, {});
    EXPECT_NEAR(velocity_after(3, {.jump = true}).y, 3, 1e-6);
    EXPECT_EQ(velocity_after(0.5, {}).y, 0);
    EXPECT_NEAR(velocity_after(0.5, {.sneak = true}).y, -3, 1e-6);
    options.aux1_descends = true;
    EXPECT_EQ(velocity_after(0.5, {.sneak = true}).y, 0);
    EXPECT_NEAR(velocity_after(0.5, {.aux1 = true}).y, -3, 1e-6);
    plot.fill({0, 1, 0}, {0, 20, 0}, rope);
    EXPECT_EQ(velocity_after(0.5, {.aux1 = true}).y, 0);
}

TEST_F(Moving, SinksSlowlyAndSwimsUpAndOut) {
    plot.fill({-3, -12, -3}, {3, 0, 3}, water);
    start({0, -8, 0});
    EXPECT_NEAR(velocity_after(1, {}).y, -20 * Player::tick, 1e-6);
    EXPECT_NEAR(velocity_after(1, {.jump = true}).y, 2.75, 1e-3);
    run(4, {.forward = true, .jump = true});
    EXPECT_GE(player.position.y, 0.5);
    EXPECT_GT(player.position.z, 3.5);
}

TEST_F(Moving, AWebSlowsAFall) {
    plot.fill({0, 1, 0}, {0, 20, 0}, web);
    start({0, 15, 0});
    EXPECT_NEAR(velocity_after(1, {}).y, -gravity / 28, 1e-3);
}

TEST_F(Moving, SlidesSevenTimesAsFarOnIce) {
    plot.fill({-16, 0, -2}, {31, 0, 2}, ice);
    run(1, {.right = true});
    const double from = player.position.x;
    run(2, {});
    EXPECT_NEAR(player.position.x - from, 7 * 4.0 * 4 / (2 * 30), 0.02);
}

TEST_F(Moving, BouncesAndMayAddToItOrDampIt) {
    const auto bounce = [&](content::ContentId node, const Keys& keys) {
        plot.put({0, 0, 0}, node);
        start({0, 5.5, 0});
        run(0.8, keys);
        return run(0.7, {}) - 0.5;
    };
    const double plain = 5 * 0.8 * 0.8;
    EXPECT_NEAR(bounce(spring, {}), plain, 0.01);
    EXPECT_GT(bounce(spring, {.jump = true}), plain + 0.5);
    EXPECT_NEAR(bounce(spring, {.sneak = true}), plain * 4 / 9, 0.01);
    EXPECT_NEAR(bounce(wild_spring, {.jump = true}), plain, 0.01);
}

TEST_F(Moving, CannotJumpFromMud) {
    plot.put({0, 0, 0}, mud);
    run(0.1, {});
    EXPECT_EQ(run(1, {.jump = true}), 0.5);
}

TEST_F(Moving, AFallHurtsByItsSpeedAndBothGroups) {
    EXPECT_EQ(damage_of_fall(5), 0);
    EXPECT_EQ(damage_of_fall(20), 14);
    EXPECT_EQ(damage_of_fall(20, {{"fall_damage_add_percent", 100}}), 42);
    EXPECT_EQ(damage_of_fall(20, {{"immortal", 1}}), 0);
    plot.put({0, 0, 0}, hay);
    EXPECT_EQ(damage_of_fall(20), 8);
}

TEST_F(Moving, UnloadedSpaceHoldsAndDoesNotHurt) {
    start({0, 20, 20});
    run(3, {});
    EXPECT_NEAR(player.position.y, -16.5, 1e-6);
    EXPECT_EQ(fall_damage(falls.at(0), nodes, {}), 0);

    start({100, 4, 0});
    run(1, {});
    plot.map.set_block({6, 0, 0}, world::Block({air}));
    plot.put({100, 4, 0}, slab);
    run(1, {});
    EXPECT_EQ(player.position.y, 4);
    EXPECT_TRUE(player.on_ground());
}

TEST_F(Moving, StandsOnObjectsAndStopsAtThem) {
    crowd.add({{{-1, 0.5, -1}, {1, 2, 1}}, 7});
    start({0, 4, 0});
    run(1, {});
    EXPECT_NEAR(player.position.y, 2, 1e-6);
    run(1, {.forward = true});
    run(2, {.backward = true});
    EXPECT_NEAR(player.position.z, 1.3, 1e-6);
}

TEST_F(Moving, APushAddsToTheVelocity) {
    player.push({0, 10, 0});
    EXPECT_NEAR(run(1, {}) - 0.5, 100 / (2 * gravity), 0.01);
}

TEST_F(Moving, FliesFastAndWhereItLooksWhenAsked) {
    options.modes = {.fly = true, .fast = true, .noclip = true};
    EXPECT_NEAR(velocity_after(1, {.jump = true}).y, 20, 1e-6);
    options.always_fly_fast = false;
    EXPECT_NEAR(velocity_after(1, {.sneak = true}).y, -4, 1e-6);
    options.pitch_move = true;
    player.turn(0, glm::radians(-30.0F));
    EXPECT_NEAR(velocity_after(1, {.forward = true}).y, 2, 1e-4);
}

TEST_F(Moving, OnlyNoclipFlightPassesWalls) {
    plot.fill({-3, 1, 2}, {3, 5, 2}, stone);
    for (const MoveModes modes : {MoveModes{.fly = true}, {.noclip = true}}) {
        options.modes = modes;
        run(1, {.forward = true});
        EXPECT_NEAR(player.position.z, 1.2, 1e-6);
    }
    options.modes.fly = true;
    run(1, {.forward = true});
    EXPECT_GT(player.position.z, 3);
}

TEST_F(Moving, StepsKeepTimeWithThePaceAndTheHeadComesToRest) {
    Gait gait;
    const auto steps_in = [&](int frames, const Keys& keys) {
        int count = 0;
        while (frames-- > 0)
            count += gait.advance(0.02, player, player.move(0.02, keys, options), false).footstep;
        return count;
    };
    EXPECT_EQ(steps_in(100, {.right = true}), 5);
    EXPECT_NE(gait.sway(), glm::dvec2(0));
    EXPECT_EQ(steps_in(50, {}), 0);
    EXPECT_EQ(gait.sway(), glm::dvec2(0));
    EXPECT_EQ(steps_in(1, {.jump = true}) + steps_in(50, {}), 1);
}

TEST_F(Moving, AbsurdPhysicsLeavesThePositionFinite) {
    player.physics = {3e38F, 3e38F, -3e38F};
    player.body = {glm::vec3(-3e38F), glm::vec3(3e38F), 3e38F};
    options.autojump = true;
    for (const double x : {0.0, 3e38}) {
        start({x, 0.5, 0});
        player.push(glm::dvec3(3e38));
        run(0.1, {.forward = true, .jump = true, .sneak = true});
        EXPECT_LT(glm::length(player.position), 1e5);
    }
}

TEST_F(Moving, NoKeysTakeThePlayerIntoACube) {
    check_property(
        [&](unsigned seed, bool glitch) {
            plot.scatter({-8, 1, -8}, {8, 8, 8}, {stone, slab, fence, water, air, air, air, air, air}, seed);
            plot.fill({0, 1, 0}, {0, 2, 0}, air);
            start({0, 0.5, 0});
            player.physics.sneak_glitch = glitch;
            for (int move = 0; move < 40; ++move) {
                player.turn(*rc::gen::element(0.0F, 0.7F, 2.0F), 0);
                run(0.2, {.forward = true, .jump = *rc::gen::arbitrary<bool>(), .sneak = *rc::gen::arbitrary<bool>()});
                RC_ASSERT(plot.map.node(world::node_around(player.position + glm::dvec3(0, 0.7, 0))).content != stone);
            }
        },
        30);
}

} // namespace
} // namespace welkin::game
