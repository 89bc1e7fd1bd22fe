#include "game/hud/hud.h"
#include "game/play.h"
#include "support/pixels.h"
#include "testserver/probe_server.h"
#include "testserver/test_window.h"

namespace welkin::test {
namespace {

constexpr glm::vec3 red{255, 0, 0};
constexpr glm::vec3 green{0, 255, 0};

/// In a window of 640 x 400.
class HudInPlay : public testing::Test {
protected:
    HudInPlay() {
        server.run(R"(p = player('ann')
            function add(kind, element)
                element[core.features.hud_def_type_field and 'type' or 'hud_elem_type'] = kind
                return p:hud_add(element)
            end)");
    }

    bool comes(glm::ivec2 pixel, glm::vec3 color, float tolerance = 1.5F) {
        return window.until([&] { return shows(pixel, color, tolerance); });
    }
    bool goes(glm::ivec2 pixel, glm::vec3 color, float tolerance = 1.5F) {
        return window.until([&] { return !shows(pixel, color, tolerance); });
    }
    bool shows(glm::ivec2 pixel, glm::vec3 color, float tolerance) const {
        return static_cast<bool>(is_color(window.picture().at(pixel.x, pixel.y), color, tolerance));
    }

    ProbeServer server{settings::Config{{"enable_damage", "true"}}};
    TestWindow window{server.port(), {"ann"}};
};

TEST_F(HudInPlay, ElementsComeChangeHideAndGo) {
    server.run(R"(local function square(color, z)
            return add('image', {text = '[fill:8x8:' .. color, scale = {x = 2, y = 2}, position = {x = 0.25, y = 0.5},
                z_index = z})
        end
        front, back = square('#f00', 2), square('#0f0', 1))");
    EXPECT_TRUE(comes({160, 200}, red));
    server.run("p:hud_change(back, 'z_index', 3)");
    EXPECT_TRUE(comes({160, 200}, green));
    hands::tap(SDL_SCANCODE_F1);
    EXPECT_TRUE(goes({160, 200}, green));
    hands::tap(SDL_SCANCODE_F1);
    server.run("p:hud_remove(back)");
    EXPECT_TRUE(comes({160, 200}, red));
}

TEST_F(HudInPlay, TheHotbarAndTheCrosshairFollowTheirFlags) {
    constexpr glm::ivec2 second_slot{180, 368};
    server.run(R"(local stack = ItemStack('probe:pick')
        stack:get_meta():set_string('color', '#0f0')
        p:get_inventory():set_stack('main', 2, stack))");
    EXPECT_TRUE(comes(second_slot, green));
    EXPECT_TRUE(comes({325, 200}, glm::vec3(255)));
    hands::tap(SDL_SCANCODE_2);
    EXPECT_TRUE(comes(second_slot - glm::ivec2(0, 26), red));
    server.run("p:hud_set_hotbar_selected_image('[fill:1x1:#0f0')");
    EXPECT_TRUE(comes(second_slot - glm::ivec2(0, 26), green));
    server.run("p:hud_set_flags({hotbar = false, crosshair = false, wielditem = false})");
    EXPECT_TRUE(goes(second_slot, green));
    EXPECT_TRUE(goes({325, 200}, glm::vec3(255)));
}

TEST_F(HudInPlay, TheMinimapKeyStepsThroughWhatTheGameAllows) {
    using enum hud::MinimapMode::Kind;
    const auto becomes = [&](hud::MinimapMode::Kind kind) {
        return window.until([&] { return window.play().hud().minimap().mode().kind == kind; });
    };
    // Old servers' minimaps are larger than new ones', and both hold this pixel, to one side of the player.
    constexpr glm::ivec2 on_map{570, 70};
    server.run(R"(p:set_minimap_modes({{type = 'texture', size = 8, texture = '[fill:64x64:#f00'},
        {type = 'radar', size = 16}, {type = 'surface', size = 16}}, 0))");
    EXPECT_TRUE(comes(on_map, red));
    hands::tap(SDL_SCANCODE_V);
    EXPECT_TRUE(becomes(radar));
    server.run("p:hud_set_flags({minimap_radar = false})");
    EXPECT_TRUE(becomes(surface));
    EXPECT_TRUE(comes(on_map, glm::vec3(220), 20));
    server.run("for x = -8, 1, 9 do fill('air', vector.new(x, 0, -8), vector.new(x + 7, 0, 8)) end");
    EXPECT_TRUE(comes(on_map, {}, 20));
    server.run("p:hud_set_flags({minimap = false})");
    EXPECT_TRUE(goes(on_map, {}, 20));
}

TEST_F(HudInPlay, ObjectsAreMarkedOnTheMinimap) {
    server.run(R"(p:set_minimap_modes({{type = 'off'}, {type = 'texture', size = 40, texture = 'blank.png'}}, 1)
        p:hud_set_flags({minimap = false})
        add('minimap', {position = {x = 0.25, y = 0.5}, size = {x = 200, y = 200}})
        core.add_item(vector.new(6, 0.8, 0), 'probe:stone'):set_properties({show_on_minimap = true}))");
    EXPECT_TRUE(comes({160 + 6 * 5, 200}, {229, 48, 63}, 10));
}

TEST_F(HudInPlay, DamageFlashesRed) {
    const auto is_sky_tinted = [&] { return window.picture().at(100, 100).b < 220; };
    ASSERT_TRUE(window.until([&] { return !is_sky_tinted(); }));
    // Again and again, as a slow frame may step over one flash.
    server.run("local function hurt() p:set_hp(20) p:set_hp(9) core.after(0.1, hurt) end hurt()");
    EXPECT_TRUE(window.until(is_sky_tinted));
}

} // namespace
} // namespace welkin::test
