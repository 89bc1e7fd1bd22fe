#include "game/conversation.h"
#include "support/files.h"
#include "testserver/probe_server.h"
#include "testserver/test_window.h"
#include "ui/debug_overlay.h"

#include <SDL_events.h>
#include <gtest/gtest.h>

namespace welkin::ui {
namespace {

namespace hands = test::hands;

/// How far to the right pure green reaches in the chat's corner.
int green_reach(const media::Image& image) {
    int reach = 0;
    for (int y = 0; y < image.size.y / 2; ++y)
        for (int x = 0; x < image.size.x; ++x)
            if (const media::Pixel pixel = image.at(x, y); pixel.g > 220 && pixel.r < 40 && pixel.b < 40)
                reach = std::max(reach, x);
    return reach;
}

TEST(Screen, ChatsInThePlayersLanguageAndObeysTheServer) {
    const test::ScratchFolder folder;
    settings::Settings settings = test::small_settings();
    settings.game.text.language = "de";
    settings.game.text.screenshot_path = folder / "shots";
    test::ProbeServer server;
    test::TestWindow window(server.port(), {"ann"}, settings);
    EXPECT_EQ(server.run("return core.get_player_information('ann').lang_code"), "de");

    server.run(R"(
        core.register_on_chat_message(function(_, line) heard = line end)
        local path = core.get_worldpath() .. "/farm.de.tr"
        core.safe_file_write(path, "# textdomain: farm\r\nCow=" .. ("Milchkuh "):rep(5))
        core.dynamic_add_media({filepath = path}, function()
            core.chat_send_all(core.colorize("#0f0", core.translate("farm", "Cow")))
        end))");
    EXPECT_TRUE(window.until([&] { return green_reach(window.picture()) > 300; }));

    hands::tap(SDL_SCANCODE_F12);
    EXPECT_TRUE(window.until([&] { return exists(folder / "shots") && !is_empty(folder / "shots"); }));
    const std::filesystem::path shot = *std::filesystem::directory_iterator(folder / "shots");
    ASSERT_TRUE(window.until([&] { return platform::read_file(shot).find("IEND") != std::string::npos; }));
    EXPECT_GT(green_reach(media::decode_image(platform::read_file(shot))), 300);

    ASSERT_TRUE(window.until([&] { return !window.play().conversation().players().empty(); }));
    hands::tap(SDL_SCANCODE_T);
    hands::type("hello A");
    SDL_Event russian_shortcut{.key = {.type = SDL_KEYDOWN, .keysym = {SDL_SCANCODE_C, U'с', KMOD_LCTRL}}};
    SDL_PushEvent(&russian_shortcut);
    hands::type("с");
    hands::tap(SDL_SCANCODE_TAB);
    hands::tap(SDL_SCANCODE_RETURN);
    EXPECT_TRUE(window.until([&] { return server.run("return heard") == "hello ann"; }));

    server.run("player('ann'):set_look_vertical(1.5)");
    EXPECT_TRUE(window.until([&] { return describe_whereabouts(window.play()).ends_with(", param2 0"); }));
    server.run("core.set_player_privs('ann', {}); player('ann'):hud_set_flags({basic_debug = false})");
    EXPECT_TRUE(window.until([&] { return describe_whereabouts(window.play()).empty(); }));
    server.run("core.set_player_privs('ann', {debug = true})");
    EXPECT_TRUE(window.until([&] { return !describe_whereabouts(window.play()).empty(); }));
}

} // namespace
} // namespace welkin::ui
