#include "content/inventory_cursor.h"
#include "game/inventories/inventories.h"
#include "testserver/visitor.h"

namespace welkin::content {
namespace {

/// A player with 9 stones, beside a node with a list of two slots, the second of which refuses everything.
struct ServedInventories : testing::Test {
    ServedInventories() {
        server.run("p = player('ann') inv = p:get_inventory() inv:set_stack('main', 1, 'probe:stone 9')\n"
                   "minetest.override_item('probe:stone', {allow_metadata_inventory_put =\n"
                   "    function(_, _, index, stack) return index == 1 and stack:get_count() or 0 end})\n"
                   "at = {x = 1, y = 1, z = 0}");
        server.run("minetest.set_node(at, {name = 'probe:stone'}) meta = minetest.get_meta(at)\n"
                   "meta:set_string('infotext', 'Box') meta:get_inventory():set_size('box', 2)");
        EXPECT_TRUE(ann.until([&] { return inventories.metadata(node) && inventories.wielded().count == 9; }));
    }

    /// Plays until the server's Lua gives this count, and the client shows it.
    bool both_count(const std::string& lua_stack, const SlotAddress& slot, int count) {
        return ann.until([&] {
            return server.run("return " + lua_stack + ":get_count()") == std::to_string(count) &&
                   inventories.stack(slot).count == count;
        });
    }

    test::ProbeServer server;
    test::Visitor ann{server, {"ann", "secret"}};
    game::Inventories& inventories = ann.enter().inventories();
    const glm::ivec3 node{1, 1, 0};
    const ListAddress main{{}, "main"};
    const ListAddress box{InventoryLocation::of_node(node), "box"};
};

TEST_F(ServedInventories, MovesShowAtOnceAndRefusalsAreTakenBack) {
    ASSERT_TRUE(inventories.metadata(node));
    EXPECT_EQ(inventories.metadata(node)->field("infotext"), "Box");
    inventories.act(action::Move{4, {main, 0}, {box, 1}});
    EXPECT_EQ(inventories.stack({box, 1}).count, 4);
    EXPECT_TRUE(both_count("meta:get_inventory():get_stack('box', 2)", {box, 1}, 0));
    EXPECT_TRUE(both_count("inv:get_stack('main', 1)", {main, 0}, 9));

    inventories.act(action::MoveSomewhere{3, {main, 0}, box});
    EXPECT_TRUE(both_count("meta:get_inventory():get_stack('box', 1)", {box, 0}, 3));

    server.run("bin = minetest.create_detached_inventory('bin', {}) bin:set_size('in', 1)");
    const ListAddress bin{{InventoryLocation::Kind::detached, {}, "bin"}, "in"};
    ASSERT_TRUE(ann.until([&] { return !inventories.stacks(bin).empty(); }));
    inventories.act(action::Move{2, {box, 0}, {bin, 0}});
    EXPECT_TRUE(both_count("bin:get_stack('in', 1)", {bin, 0}, 2));

    server.run("minetest.remove_detached_inventory('bin') minetest.remove_node(at)");
    EXPECT_TRUE(ann.until([&] { return !inventories.metadata(node) && !inventories.find(bin.inventory); }));
}

TEST_F(ServedInventories, TheDropKeyDropsAllOrOneWhenSneaking) {
    for (const bool sneaks : {true, false}) {
        ann.controls.held = sneaks ? game::ActionSet{game::Action::sneak} : game::ActionSet{};
        ann.controls.pressed = {game::Action::drop};
        ann.step();
        ann.controls.end_frame();
        EXPECT_TRUE(both_count("inv:get_stack('main', 1)", {main, 0}, sneaks ? 8 : 0));
    }
}

TEST_F(ServedInventories, SneakCountsForADropEvenIfLetGoInTheSameFrame) {
    ann.controls.pressed = {game::Action::sneak, game::Action::drop};
    ann.step();
    ann.controls.end_frame();
    EXPECT_TRUE(both_count("inv:get_stack('main', 1)", {main, 0}, 8));
}

} // namespace
} // namespace welkin::content
