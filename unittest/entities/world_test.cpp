#include "content/inventory.h"
#include "entities/world.h"
#include "wire/writer.h"

#include "support/property.h"
#include "testworld/plot.h"

#include <numbers>

namespace welkin::entities {
namespace {

using namespace net::object;

constexpr float quarter_turn = std::numbers::pi_v<float> / 2;

testing::AssertionResult is_near(glm::dvec3 actual, glm::dvec3 expected) {
    if (glm::distance(actual, expected) < 0.01)
        return testing::AssertionSuccess();
    return testing::AssertionFailure() << actual.x << ", " << actual.y << ", " << actual.z;
}

/// Its one bone goes 10 units along X in the 10 frames of "reach", and stays 20 units up in "lift".
std::shared_ptr<const media::Model> arm() {
    media::Model model{.joints = {{"hand"}}};
    model.animations = {{"reach", 10, {{0, {{0, 10}, {{0, 0, 0}, {10, 0, 0}}}}}},
                        {"lift", 1, {{0, {{0}, {{0, 20, 0}}}}}}};
    return std::make_shared<const media::Model>(model);
}

struct Objects : testing::Test {
    Objects() {
        for (const ObjectId id : {1, 2, 3}) {
            world.add(id);
            world.apply(id, Properties{.costume = {Visual::mesh}});
            world.apply(id, Move{});
        }
    }
    glm::dvec3 after(float seconds, ObjectId id) {
        for (int step = 0; step < 100; ++step)
            world.advance(seconds / 100);
        return world.find(id)->position;
    }
    /// Object 2 then shows where the bone is.
    void hold_in_hand() {
        world.all().at(1).skeleton.set_model(arm());
        world.apply(2, Attachment{1, "hand"});
    }

    test::Plot plot;
    content::NodeTable nodes = test::test_nodes();
    World world{plot.map, nodes, "ann"};
};

TEST_F(Objects, CarryOnBetweenReportsAndOnlyPhysicalOnesLand) {
    plot.fill({-4, 0, -4}, {4, 0, 4}, test::stone);
    world.apply(2, Properties{.physical = true});
    for (const ObjectId id : {1, 2})
        world.apply(id, Move{{0, 3, 0}, {1, 0, 0}, {0, -10, 0}});
    EXPECT_TRUE(is_near(after(1, 1), {1, -2, 0}));
    EXPECT_TRUE(is_near(world.find(2)->position, {1, 0.5, 0}));
}

TEST_F(Objects, StopAtSolidOnesAndAtThePlayerUnlessTheyAreToldNotTo) {
    world.apply(2, Properties{.physical = true});
    world.apply(2, Move{{2, 0, 0}});
    world.add(4, "ann");
    world.place_local_player({-2, 0, 0}, 0);
    const auto end_of_run = [&](float speed, bool collides) {
        world.apply(1, Properties{.physical = true, .collides_with_objects = collides});
        world.apply(1, Move{{}, {speed, 0, 0}});
        return after(1, 1).x;
    };
    EXPECT_NEAR(end_of_run(4, true), 1.4, 1e-3);
    EXPECT_NEAR(end_of_run(-4, true), -1.4, 1e-3);
    EXPECT_NEAR(end_of_run(4, false), 4, 1e-3);
    world.apply(2, Properties{.physical = true, .collides_with_objects = false});
    EXPECT_NEAR(end_of_run(4, true), 4, 1e-3);
}

TEST_F(Objects, BounceNoFasterThanTheLimit) {
    constexpr content::ContentId spring = 200;
    nodes.define(spring, {.name = "spring", .groups = {{"bouncy", 30000}}});
    plot.put({-2, 1, 0}, spring);
    plot.put({2, 1, 0}, spring);
    world.apply(1, Properties{.physical = true});
    world.apply(1, Move{{}, {4, 0, 0}});
    EXPECT_NEAR(std::abs(after(5, 1).x), 1.2, 1e-3);
    EXPECT_EQ(std::abs(world.find(1)->motion.velocity().x), world::Collider::top_speed);
}

TEST_F(Objects, PassThroughWhatTheyCarry) {
    for (const ObjectId id : {1, 2})
        world.apply(id, Properties{.physical = true});
    world.apply(2, Attachment{.parent = 1, .position = {0.61F, 0, 0}});
    world.apply(1, Move{{}, {4, 0, 0}});
    EXPECT_NEAR(after(1, 1).x, 4, 1e-3);
}

TEST_F(Objects, PutAFootDownEveryStride) {
    world.apply(1, Properties{.makes_footsteps = true});
    for (const ObjectId id : {1, 2})
        world.apply(id, Move{{}, {5, 0, 0}});
    std::size_t count = 0;
    for (int frame = 0; frame < 100; ++frame) {
        world.advance(0.01F);
        count += world.footfalls().size();
    }
    EXPECT_EQ(count, 3);
}

TEST_F(Objects, GlideToASmoothReportAndJumpToAnyOther) {
    world.apply(1, Move{.position = {1, 0, 0}, .smooth = true, .interval = 0.1F});
    EXPECT_TRUE(is_near(after(0, 1), {0, 0, 0}));
    EXPECT_NEAR(after(0.1F, 1).x, 0.5, 0.2);
    EXPECT_TRUE(is_near(after(1, 1), {1, 0, 0}));
    world.apply(1, Move{{5, 0, 0}});
    EXPECT_TRUE(is_near(after(0, 1), {5, 0, 0}));
}

TEST_F(Objects, ChildrenTakeTheirParentsTurnAndSizeInTheSameFrame) {
    world.apply(3, Properties{.costume = {Visual::cube}, .size = {2, 2, 2}});
    world.apply(3, Move{.position = {10, 0, 0}, .rotation = {0, quarter_turn, 0}});
    after(2, 3);
    world.apply(2, Attachment{3, "no such bone", {0, 0, 1}});
    world.apply(1, Attachment{2, "", {0, 1, 0}});
    world.advance(0);
    EXPECT_TRUE(is_near(world.find(1)->position, {8, 2, 0}));
    world.remove(2);
    EXPECT_TRUE(is_near(after(1, 1), {8, 2, 0}));
}

TEST_F(Objects, LoopsOfAttachmentsAreRefused) {
    world.apply(1, Attachment{2});
    world.apply(2, Attachment{3});
    EXPECT_THROW(world.apply(3, Attachment{1}), wire::FormatError);
    EXPECT_THROW(world.apply(3, Attachment{3}), wire::FormatError);
    EXPECT_EQ(world.parent_of(*world.find(3)), nullptr);
}

TEST_F(Objects, AnimationsLoopStopAtTheirEndAndBlend) {
    hold_in_hand();
    world.apply(1, PlayAnimation{{2, INFINITY}, 10});
    EXPECT_TRUE(is_near(after(1, 2), {0.4, 0, 0}));
    world.apply(1, PlayAnimation{{0, 6}, 10, 0, false});
    EXPECT_TRUE(is_near(after(1, 2), {0.6, 0, 0}));
    world.apply(1, PlayAnimation{{0, 0}, 0, 2});
    EXPECT_TRUE(is_near(after(1, 2), {0.3, 0, 0}));
}

TEST_F(Objects, TheTrackWithTheHighestPriorityWins) {
    world.apply(1, PlayAnimation{.track = "lift", .priority = 1});
    hold_in_hand();
    world.apply(1, PlayAnimation{{5, 5}});
    EXPECT_TRUE(is_near(after(1, 2), {0, 2, 0}));
    world.apply(1, StopAnimation{1});
    EXPECT_TRUE(is_near(after(1, 2), {0.5, 0, 0}));
}

TEST_F(Objects, BoneOverridesAddToTheAnimationOrReplaceIt) {
    hold_in_hand();
    world.apply(1, PlayAnimation{{5, 5}});
    world.apply(1, BoneOverride{"hand", {{0, 0, 10}, 2}});
    EXPECT_TRUE(is_near(after(1, 2), {0.5, 0, 0.5}));
    world.apply(1, BoneOverride{"hand", {{0, 0, 10}, 0, true}});
    world.apply(1, BoneOverride{"tail", {{9, 9, 9}}});
    EXPECT_TRUE(is_near(after(1, 2), {0, 0, 1}));
}

TEST_F(Objects, AHitFlashesOverTheTextureModifier) {
    world.add(4, "", 20);
    world.apply(4, Properties{.costume = {.textures = {"a.png"}}});
    world.apply(4, TextureModifier{"^b.png"});
    world.apply(4, Health{15});
    EXPECT_EQ(world.find(4)->costume().textures[0], "a.png^b.png^[brighten");
    after(1, 4);
    EXPECT_EQ(world.find(4)->costume().textures[0], "a.png^b.png");
}

TEST_F(Objects, NoCommandTakesAnythingOutOfTheWorld) {
    hold_in_hand();
    int applied = 0;
    test::check_property(
        [&] {
            const auto bytes = *rc::gen::container<std::string>(
                *rc::gen::inRange(0, 240),
                rc::gen::weightedOneOf<char>(
                    {{2, rc::gen::just('\0')}, {1, rc::gen::resize(100, rc::gen::arbitrary<char>())}}));
            for (char kind = 0; kind < 14; ++kind)
                try {
                    world.apply(1, net::decode_object_command(kind + bytes));
                    ++applied;
                } catch (const wire::FormatError&) { // NOLINT(bugprone-empty-catch)
                }
            world.advance(0.1F);
            for (const auto& [id, object] : world.all())
                RC_ASSERT(glm::length(object.position) < 1e6);
        },
        200);
    EXPECT_GT(applied, 1000);
}

TEST(ObjectCommands, OnlyLimitsMayBeInfinite) {
    const auto animation = [](float last_frame, float speed) {
        return net::decode_object_command(wire::Writer().u8(6).vec2({0, last_frame}).f32(speed).f32(0).u8(0).take());
    };
    EXPECT_EQ(std::get<PlayAnimation>(animation(INFINITY, 1)).frames.y, INFINITY);
    EXPECT_THROW(animation(NAN, 1), wire::FormatError);
    EXPECT_THROW(animation(1, INFINITY), wire::FormatError);
}

TEST(Inventory, KeepsTheListsThatAnUpdateLeavesAlone) {
    content::Inventory inventory;
    inventory.update(
        "List main 2\nWidth 0\nEmpty\nItem a:pick 1 7 \"\\u0001color\\u0002red\\u0003\"\nEndInventoryList\n"
        "List hand 1\nItem a:hand\nEndInventoryList\nEndInventory\n");
    inventory.update("KeepList main\nKeepList other\nEndInventory\n");
    EXPECT_EQ(inventory.at("main", 1), (content::ItemStack{"a:pick", 1, 7, {{"color", "red"}}}));
    EXPECT_EQ(inventory.at("main", 0).name, "");
    EXPECT_EQ(inventory.size("hand"), 0U);
}

TEST(Inventory, ItemStringsReadBack) {
    test::check_property([](const std::string& name, std::string value) {
        std::erase(value, '\3');
        const content::ItemStack stack{"a" + name, 3, 4, {{"key", value}}};
        RC_ASSERT(content::read_item_stack(content::item_string(stack)) == stack);
        content::Inventory inventory;
        inventory.update("List main 1\nItem " + value);
        RC_ASSERT(inventory.size("main") >= 1U);
    });
}

} // namespace
} // namespace welkin::entities
