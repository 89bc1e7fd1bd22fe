#include "settings/settings.h"

#include "support/property.h"

#include <SDL_keycode.h>
#include <SDL_mouse.h>

namespace welkin::settings {
namespace {

using Kind = Trigger::Kind;

TEST(ConfigFile, ReadsFilesAsPeopleSaveThem) {
    const Config clean = parse_config("name = Zoë\nviewing_range = 80\n");
    EXPECT_EQ(clean, (Config{{"name", "Zoë"}, {"viewing_range", "80"}}));
    EXPECT_EQ(parse_config("\xef\xbb\xbfname=Zoë \r\n\r\n# fov = 9\r\n\t viewing_range\t=  80"), clean);
}

TEST(ConfigFile, LongValuesAndGroupsHideNoSettings) {
    const Config config =
        parse_config("motd = \"\"\"\nfov = 1\nbye\n\"\"\"\nnoise = {\n fov = 2\n inner = {\n }\n}\nvsync = true\n");
    EXPECT_EQ(config, (Config{{"motd", "fov = 1\nbye"}, {"vsync", "true"}}));
}

TEST(Settings, TakeStockNamesClampNumbersAndIgnoreTheUnknown) {
    std::vector<std::string> problems;
    const Settings settings = read_settings(
        parse_config(
            "viewing_range = 99999\nscreen_w = 640\nvsync = Yes\nleaves_style = simple\nmystery = 1\nfov = 90.5"),
        problems);
    EXPECT_EQ(settings.game.view.range, 4000);
    EXPECT_EQ(settings.game.view.fov_degrees, 90.5F);
    EXPECT_EQ(settings.window.size.x, 640);
    EXPECT_TRUE(settings.window.vsync);
    EXPECT_EQ(settings.game.mesh.leaves_style, mesh::LeavesStyle::simple);
    EXPECT_TRUE(problems.empty());
}

TEST(Settings, ShapeTheClouds) {
    std::vector<std::string> problems;
    const Config config =
        parse_config("enable_clouds = false\nenable_3d_clouds = false\nsoft_clouds = true\ncloud_radius = 500");
    const clouds::Options clouds = read_settings(config, problems).game.clouds;
    EXPECT_TRUE(!clouds.enabled && !clouds.three_d && clouds.soft);
    EXPECT_EQ(clouds.radius, 62);
}

TEST(Settings, ABadValueIsNamedAndKeepsItsDefault) {
    std::vector<std::string> problems;
    EXPECT_EQ(read_settings({{"fov", "72,5"}}, problems).game.view.fov_degrees, 72);
    EXPECT_EQ(problems, std::vector<std::string>{"fov is \"72,5\", but must be a number; using the default"});
}

TEST(Settings, AnyValueLeavesThemInRange) {
    test::check_property([](const std::string& value) {
        std::vector<std::string> problems;
        const Settings settings =
            read_settings({{"fps_max", value}, {"keymap_jump", value}, {"vsync", value}}, problems);
        RC_ASSERT(settings.fps_max >= 1);
    });
}

TEST(Settings, OnlyClassicDefaultsToFullLiquids) {
    const auto surface = [](const Config& config, bool software) {
        std::vector<std::string> problems;
        return read_settings(config, problems).game_options({"", software, 256}).mesh.liquid_surface;
    };
    EXPECT_EQ(surface({}, true), mesh::LiquidSurface::full);
    EXPECT_EQ(surface({}, false), mesh::LiquidSurface::lowered);
    EXPECT_EQ(surface({{"graphics_preset", "classic"}}, false), mesh::LiquidSurface::full);
    EXPECT_EQ(surface({{"graphics_preset", "classic"}, {"liquid_surface", "lowered"}}, true),
              mesh::LiquidSurface::lowered);
}

TEST(KeyBindings, AreReadInOldAndNewSpellings) {
    EXPECT_EQ(parse_key_binding("KEY_KEY_W"), (KeyBinding{{Kind::keycode, SDLK_w}}));
    EXPECT_EQ(parse_key_binding("ä"), (KeyBinding{{Kind::keycode, 0xe4}}));
    EXPECT_EQ(parse_key_binding("KEY_LCONTROL"), (KeyBinding{{Kind::keycode, SDLK_LCTRL}}));
    EXPECT_EQ(parse_key_binding("KEY_SPACE"), (KeyBinding{{Kind::keycode, SDLK_SPACE}}));
    EXPECT_EQ(parse_key_binding("KEY_NUMPAD8"), (KeyBinding{{Kind::keycode, SDLK_KP_8}}));
    EXPECT_EQ(parse_key_binding("KEY_RBUTTON"), (KeyBinding{{Kind::mouse_button, SDL_BUTTON_RIGHT}}));
    EXPECT_EQ(parse_key_binding("SYSTEM_SCANCODE_26|GAMEPAD_BUTTON_0|MOUSE_BUTTON_4"),
              (KeyBinding{{Kind::scancode, SDL_SCANCODE_W}, {Kind::mouse_button, 4}}));
    EXPECT_EQ(parse_key_binding(""), KeyBinding());
    EXPECT_EQ(parse_key_binding("KEY_NONSENSE"), std::nullopt);
}

} // namespace
} // namespace welkin::settings
