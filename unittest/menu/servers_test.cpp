#include "menu/servers.h"
#include "testserver/home.h"

#include <gmock/gmock.h>

namespace welkin::menu {
namespace {

using testing::HasSubstr;

TEST(SavedServers, StartFromTheStockFavouritesAndLeaveThemAlone) {
    const test::Home home;
    const std::string favourites = "\xef\xbb\xbf"
                                   R"([{"address": "a.invalid", "port": 30001.0, "name": "Zoë's"}, {"port": 1}])";
    const auto stock_file = home.write(".minetest/client/serverlist/favoriteservers.json", favourites);
    SavedServers(home / "servers.json").remember({.address = "::1", .player = "ann"});

    SavedServers saved(home / "servers.json");
    ASSERT_EQ(saved.all().size(), 2);
    EXPECT_EQ(saved.all()[0].place() + ' ' + saved.all()[0].player, "[::1]:30000 ann");
    EXPECT_EQ(saved.all()[1].place() + ' ' + saved.all()[1].title, "a.invalid:30001 Zoë's");
    saved.forget(saved.all()[0]);
    saved.forget(saved.all()[0]);
    EXPECT_TRUE(SavedServers(home / "servers.json").all().empty());
    EXPECT_EQ(platform::read_file(stock_file), favourites);
}

TEST(SavedServers, AFileThatCannotBeReadIsNamedAndKept) {
    const test::Home home;
    for (const char* text : {R"({"version": 1, "servers": [)", R"({"version": 2, "servers": []})", "[]"}) {
        SavedServers saved(home.write("servers.json", text));
        saved.remember({.address = "a.invalid"});
        EXPECT_THAT(saved.problem(), HasSubstr("servers.json"));
        EXPECT_EQ(platform::read_file(home / "servers.json"), text);
    }
}

TEST(PublicServers, LeaveOutWhatCannotBeJoined) {
    const std::vector<Server> servers = parse_public_servers(R"({"list": [
        {"address": "old.invalid", "proto_min": 13, "proto_max": 32}, {"address": "a.invalid", "port": 1e99}, 7,
        {"address": ["b.invalid"]}, {"address": "c.invalid", "name": "\u001b(c@red)C", "clients": "few"}]})");
    ASSERT_EQ(servers.size(), 1);
    EXPECT_EQ(servers[0].title, "C");
    EXPECT_THROW(parse_public_servers("<html>"), std::runtime_error);
    EXPECT_TRUE(
        parse_public_servers("{\"list\":" + std::string(100'000, '[') + std::string(100'000, ']') + '}').empty());
}

} // namespace
} // namespace welkin::menu
