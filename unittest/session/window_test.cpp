#include "testserver/probe_server.h"
#include "testserver/test_window.h"

#include <gtest/gtest.h>

namespace welkin::test {
namespace {

TEST(Window, TypingReachesTheServerAndMovesNobody) {
    ProbeServer server;
    server.run("core.register_on_chat_message(function(_, line) heard = line end)");
    TestWindow window(server.port(), {"ann"});
    const auto server_finds = [&](const std::string& condition) {
        return window.until([&] { return server.run("return " + condition) == "true"; });
    };
    hands::tap(SDL_SCANCODE_T);
    window.step();
    hands::hold(SDL_SCANCODE_W);
    hands::type("w é你");
    hands::tap(SDL_SCANCODE_RETURN);
    EXPECT_TRUE(server_finds("heard == 'w é你'"));
    // Neither key is let go, so the server would hear of both together.
    hands::hold(SDL_SCANCODE_LSHIFT);
    EXPECT_TRUE(server_finds("player('ann'):get_player_control().sneak"));
    EXPECT_EQ(server.run("return player('ann'):get_player_control().up"), "false");
    hands::release(SDL_SCANCODE_LSHIFT);
}

} // namespace
} // namespace welkin::test
