// Holds our light to a real server's: the one in LUANTI_SERVER, or else the installed one.
#include "launcher/local_server.h"
#include "structure/game_content.h"
#include "world/light/full_pass.h"
#include "world/light/relighter.h"
#include "world/saved/saved_map.h"

#include <fmt/core.h>
#include <gtest/gtest.h>

#include <random>
#include <thread>

namespace welkin::world {
namespace {

/// Two of the generator's chunks, one on top of the other, so that there is sky at the top.
const Area generated{{-32, -32, -32}, {47, 127, 47}};
/// Out of reach of any light from beside or below those.
const Area compared{generated.first + sunlight, generated.last - glm::ivec3(sunlight, 0, sunlight)};

class ServerLight : public testing::Test {
protected:
    /// Runs `lua` once the area is loaded, and gives the map that the server then saves.
    Map map_after(const std::string& lua) {
        std::filesystem::create_directories(world_ / "worldmods/probe");
        platform::write_file(world_ / "worldmods/probe/init.lua", fmt::format(R"(
            local first, last = vector.new(-32, -32, -32), vector.new(47, 127, 47)
            core.after(0, core.emerge_area, first, last, function(_, _, remaining)
                if remaining == 0 then core.after(0, function() {} core.request_shutdown() end) end
            end))",
                                                                              lua));
        launcher::LocalServer server({.world = world_.path(),
                                      .game = source_.game(),
                                      .player_name = "tester",
                                      .server_settings = {{"mg_name", "v7"},
                                                          {"fixed_map_seed", "1"},
                                                          {"num_emerge_threads", "1"},
                                                          {"liquid_update", "1000"}},
                                      .with_sky_mod = false});
        while (!server.process().exit_status())
            std::this_thread::sleep_for(std::chrono::milliseconds(10));
        EXPECT_EQ(server.process().exit_status(), 0) << server.log_tail();

        SavedMap saved(world_ / "map.sqlite");
        Map map;
        for_each_position(generated.blocks().first, generated.blocks().last, [&](glm::ivec3 position) {
            if (std::optional<Block> block = saved.block(position, names_))
                map.set_block(position, std::move(*block));
            else
                ADD_FAILURE() << "a block wasn't generated";
        });
        return map;
    }

    template <typename Ours>
    void expect_same(const Map& theirs, const Ours& ours) {
        int wrong = 0;
        std::set<int> days;
        std::set<int> nights;
        for_each_position(compared.first, compared.last, [&](glm::ivec3 at) {
            const Node node = theirs.node(at);
            const Node own = ours(at);
            if (!nodes_[node.content].stores_light)
                return;
            days.insert(node.day_light());
            nights.insert(node.night_light());
            if (own.param1 != node.param1 && ++wrong <= 5)
                ADD_FAILURE() << fmt::format("{} at {},{},{} has light {:02x}, and the server's {:02x}",
                                             nodes_[node.content].name, at.x, at.y, at.z, own.param1, node.param1);
        });
        EXPECT_EQ(wrong, 0);
        // Not all 16, as trees differ from run to run.
        EXPECT_GE(days.size(), 8U) << "the scene should hold shade as well as sun";
        night_levels_ = nights.size();
    }

    void expect_full_pass_gives(const Map& theirs) {
        NodeGrid grid(generated.size(), {});
        for_each_position(generated.first, generated.last,
                          [&](glm::ivec3 at) { grid[at - generated.first] = {theirs.node(at).content}; });
        light_all(grid, LightTable(nodes_));
        expect_same(theirs, [&](glm::ivec3 at) { return grid[at - generated.first]; });
    }

    platform::ScratchFolder world_;
    platform::Workers workers_;
    structure::GameSource source_{"minetest", {}};
    game::Content content_ = structure::load_game(source_, {}, workers_, [](const game::Progress&) {});
    const content::NodeTable& nodes_ = content_.appearance->nodes();
    NodeNames names_{nodes_, *content_.items};
    std::size_t night_levels_ = 0;
};

TEST_F(ServerLight, IsOursOnGeneratedBlocksAndAfterChanges) {
    Map ours = map_after("");
    expect_full_pass_gives(ours);

    constexpr std::array names{"air",           "air",
                               "air",           "default:stone",
                               "default:stone", "default:glass",
                               "default:torch", "default:meselamp",
                               "default:mese",  "default:water_source",
                               "default:leaves"};
    std::mt19937 random(1);
    Relighter relighter(nodes_);
    std::string lua;
    for (int count = 0; count < 3000; ++count) {
        const glm::ivec3 at = glm::ivec3(random() % 12, random() % 60, random() % 12) - glm::ivec3(6, 15, 6);
        const char* name = names[random() % names.size()];
        relighter.set_node(ours, at, {names_.resolve(name)});
        lua += fmt::format("core.swap_node(vector.new({}, {}, {}), {{name = '{}'}})\n", at.x, at.y, at.z, name);
    }
    const Map theirs = map_after(lua);
    expect_same(theirs, [&](glm::ivec3 at) { return ours.node(at); });
    expect_full_pass_gives(theirs);
    EXPECT_GE(night_levels_, 8U);
    EXPECT_TRUE(names_.unknown().empty());
}

} // namespace
} // namespace welkin::world
