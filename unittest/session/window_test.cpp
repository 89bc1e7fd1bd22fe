#include "app/play_loop.h"
#include "net/udp_transport.h"
#include "testserver/visitor.h"

#include <SDL_events.h>

#include <thread>

namespace welkin::test {
namespace {

void press(SDL_Scancode place, SDL_Keycode symbol, std::string_view text = {}) {
    SDL_Event key{.key = {.type = SDL_KEYDOWN, .keysym = {place, symbol}}};
    SDL_PushEvent(&key);
    SDL_Event typed{.text = {.type = SDL_TEXTINPUT}};
    if (text.copy(typed.text.text, sizeof typed.text.text - 1) > 0)
        SDL_PushEvent(&typed);
}

TEST(Window, TypingReachesTheServerAndMovesNobody) {
    ProbeServer server;
    server.run("core.register_on_chat_message(function(_, line) heard = line end)");
    const auto server_finds = [&](const std::string& condition) {
        return eventually([&] { return server.run("return " + condition) == "true"; });
    };
    const std::jthread player([&] {
        EXPECT_TRUE(server_finds("heard == 'ready'"));
        press(SDL_SCANCODE_T, SDLK_t);
        press(SDL_SCANCODE_W, SDLK_w, "w");
        press(SDL_SCANCODE_UNKNOWN, SDLK_UNKNOWN, " é你");
        press(SDL_SCANCODE_RETURN, SDLK_RETURN);
        EXPECT_TRUE(server_finds("heard == 'w é你'"));
        // Neither key is let go, so the server would hear of both together.
        press(SDL_SCANCODE_LSHIFT, SDLK_LSHIFT);
        EXPECT_TRUE(server_finds("player('ann'):get_player_control().sneak"));
        EXPECT_EQ(server.run("return player('ann'):get_player_control().up"), "false");
        SDL_Event quit{.type = SDL_QUIT};
        SDL_PushEvent(&quit);
    });

    platform::Window window({.size = {160, 100}, .offscreen = true});
    platform::Workers workers;
    game::Session session(net::connect_udp("127.0.0.1", server.port()), {"ann"}, {}, workers);
    app::play_in_window(window, session, {}, {"ready"});
}

} // namespace
} // namespace welkin::test
