#include "evening.h"

#include "launcher/installation.h"

#include <gtest/gtest.h>

namespace welkin::test {
namespace {

/// A meadow with a tree, a wall of stone behind it, and a deadly drop to the south.
std::string meadow(const std::string& grass, const std::string& trunk, const std::string& leaves,
                   const std::string& stone) {
    return "local v = vector.new\n"
           "fill('" +
           grass +
           "', v(-8, 0, -8), v(8, 0, 12))\n"
           "fill('" +
           leaves +
           "', v(-2, 6, 2), v(2, 7, 6))\n"
           "fill('" +
           trunk +
           "', v(0, 1, 4), v(0, 5, 4))\n"
           "fill('" +
           stone +
           "', v(-1, 1, 7), v(1, 3, 7))\n"
           "core.emerge_area(v(-16, -64, -32), v(15, -1, 15), function(_, _, left)\n"
           "    if left == 0 then fill('" +
           stone +
           "', v(-8, -50, -30), v(8, -50, -4)) end\n"
           "end)\n"
           "core.register_on_chat_message(function(_, line) heard = line end)\n"
           "core.register_on_dieplayer(function(_, reason) died_of = reason.type end)\n"
           "core.register_on_respawnplayer(function() respawned = true end)\n"
           "core.register_on_cheat(function(_, cheat) cheated = cheat.type end)";
}

void mine_the_wall(Evening& evening) {
    evening.walk_to({0, 4.5});
    for (int y = 3; y >= 1; --y)
        for (int x = -1; x <= 1; ++x)
            evening.dig({x, y, 7});
}

struct Names {
    std::string chest;
    std::string furnace;
    std::string mod; ///< Of wood and stone.
};

void store_and_smelt(Evening& evening, const Names& names) {
    evening.place(names.chest, {2, 1, 3});
    evening.open({2, 1, 3});
    evening.shift_click(evening.slot_of(names.mod + "stick"));
    evening.confirm("core.get_meta(vector.new(2, 1, 3)):get_inventory():contains_item('main', '" + names.mod +
                    "stick 2')");
    evening.take_picture("chest");
    evening.close_form();

    evening.place(names.furnace, {-2, 1, 3});
    evening.open({-2, 1, 3});
    evening.lay_out(names.mod + "cobble", "src", {0}, true);
    evening.lay_out(names.mod + "wood", "fuel", {0}, true);
    evening.confirm("core.get_meta(vector.new(-2, 1, 3)):get_inventory():contains_item('dst', '" + names.mod +
                    "stone')");
    evening.take_picture("furnace");
    evening.shift_click({"dst", 0, true});
    evening.confirm_carrying(names.mod + "stone");
    evening.close_form();
}

void chat_die_and_respawn(Evening& evening) {
    evening.say("good night, Zoë");
    evening.confirm("heard == 'good night, Zoë'");

    evening.walk_to({0, -9.5});
    evening.confirm("p:get_hp() == 0 and died_of == 'fall' and not respawned");
    evening.take_picture("dead");
    evening.press_only_button();
    evening.confirm("respawned and p:get_hp() > 0 and p:get_pos().y > 0");

    EXPECT_EQ(evening.run("return cheated"), "nil");
    EXPECT_EQ(evening.play().unhandled_packets(), 0);
}

TEST(Evening, InMinetestGame) {
    Evening evening(launcher::find_game("minetest"),
                    meadow("default:dirt_with_grass", "default:tree", "default:leaves", "default:stone"));
    evening.walk_to({0, 2});
    for (int y = 4; y >= 1; --y)
        evening.dig({0, y, 4});
    evening.confirm_carrying("default:tree 4");

    evening.open_inventory();
    evening.lay_out("default:tree", "craft", {4, 4, 4, 4});
    evening.take_craft("default:wood");
    evening.lay_out("default:wood", "craft", {4});
    evening.take_craft("default:stick");
    evening.lay_out("default:wood", "craft", {0, 1, 2});
    evening.lay_out("default:stick", "craft", {4, 7});
    evening.take_picture("crafting");
    evening.take_craft("default:pick_wood");
    evening.close_form();

    evening.wield("default:pick_wood");
    mine_the_wall(evening);
    evening.walk_to({0, 2});
    evening.confirm_carrying("default:cobble 9");
    evening.confirm("p:get_wielded_item():get_wear() > 0");

    const std::vector<std::size_t> ring{0, 1, 2, 3, 5, 6, 7, 8};
    evening.open_inventory();
    evening.lay_out("default:wood", "craft", ring);
    evening.take_craft("default:chest");
    evening.lay_out("default:cobble", "craft", ring);
    evening.take_craft("default:furnace");
    evening.close_form();

    store_and_smelt(evening, {"default:chest", "default:furnace", "default:"});
    chat_die_and_respawn(evening);
}

TEST(Evening, InVoxeLibre) {
    const char* game = std::getenv("WELKIN_VOXELIBRE");
    if (!game)
        GTEST_SKIP() << "WELKIN_VOXELIBRE doesn't name the game's folder";
    Evening evening(game, meadow("mcl_core:dirt_with_grass", "mcl_core:tree", "mcl_core:leaves", "mcl_core:stone"));
    // What is dug falls to the ground.
    const auto gather = [&](double z, const std::string& items) {
        for (const glm::dvec2 corner :
             {glm::dvec2(-1, z - 0.6), glm::dvec2(-1, z + 0.6), glm::dvec2(1, z + 0.6), glm::dvec2(1, z - 0.6)})
            evening.walk_to(corner);
        evening.confirm_carrying(items);
        evening.walk_to({0, 2});
    };
    evening.walk_to({0, 2.5});
    for (int y = 1; y <= 5; ++y)
        evening.dig({0, y, 4});
    gather(4.2, "mcl_core:tree 5");

    evening.open_inventory();
    evening.lay_out("mcl_core:tree", "craft", {0, 0, 0, 0, 0});
    evening.take_craft("mcl_core:wood");
    evening.lay_out("mcl_core:wood", "craft", {0, 2});
    evening.take_craft("mcl_core:stick");
    evening.lay_out("mcl_core:wood", "craft", {0, 1, 2, 3});
    evening.take_picture("inventory");
    evening.take_craft("mcl_crafting_table:crafting_table");
    evening.close_form();

    const glm::ivec3 table{2, 1, 1};
    evening.place("mcl_crafting_table:crafting_table", table);
    evening.open(table);
    evening.lay_out("mcl_core:wood", "craft", {0, 1, 2});
    evening.lay_out("mcl_core:stick", "craft", {4, 7});
    evening.take_picture("crafting");
    evening.take_craft("mcl_tools:pick_wood");
    evening.close_form();

    evening.wield("mcl_tools:pick_wood");
    mine_the_wall(evening);
    gather(7, "mcl_core:cobble 9");

    const std::vector<std::size_t> ring{0, 1, 2, 3, 5, 6, 7, 8};
    evening.open(table);
    evening.lay_out("mcl_core:wood", "craft", ring);
    evening.take_craft("mcl_chests:chest");
    evening.lay_out("mcl_core:cobble", "craft", ring);
    evening.take_craft("mcl_furnaces:furnace");
    evening.close_form();

    store_and_smelt(evening, {"mcl_chests:chest", "mcl_furnaces:furnace", "mcl_core:"});
    chat_die_and_respawn(evening);
}

} // namespace
} // namespace welkin::test
