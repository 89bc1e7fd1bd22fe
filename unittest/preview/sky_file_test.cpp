#include "mod_folder.h"
#include "preview/photographer.h"

namespace welkin::preview {
namespace {

using test::blue;
using test::green;
using test::is_color;
using test::red;
using testing::HasSubstr;
using testing::ThrowsMessage;

class SkyFiles : public test::ModFolder {
protected:
    SkyFiles() { test::require_gl(); }

    /// The middle of the view.
    media::Pixel seen(std::string_view source, std::optional<double> seconds = {}) {
        save("skies/sky.lua", source);
        Show show(SkyFile(sky_file), open_sky(workers), moment);
        return test::center_of(Photographer(show, seconds).picture({33, 33}));
    }
    void expect_error(std::string_view source, const std::string& message) {
        EXPECT_THAT([&] { seen(source); }, ThrowsMessage<scripting::ScriptError>(HasSubstr(message))) << source;
    }

    platform::Workers workers;
    Moment moment;
};

TEST_F(SkyFiles, EachFormGivesItsLayers) {
    for (const char* source : {
             "return {visual = 'flat', color = 'red'}",
             "return {{visual = 'flat', color = 'yellow'}, {visual = 'flat', color = 'fuchsia', blending = "
             "'multiply'}}",
             "player:add_sky_layer({visual = 'flat', color = 'red'})",
             "\xef\xbb\xbf-- A comment\r\nreturn {visual = 'flat',\r\ncolor = 'red'}\r\n",
             "core.register_node('mine:stone', {})\n"
             "minetest.register_on_joinplayer(function(joined) joined:set_physics_override({})\n"
             "    joined:add_sky_layer({visual = 'flat', color = 'red'}) end)",
             "sky_layers.register_on_support(function(joined, support)\n"
             "    if support.visuals.mesh then joined:add_sky_layer({visual = 'flat', color = 'red'}) end end)",
         })
        EXPECT_TRUE(is_color(seen(source), red)) << source;
}

TEST_F(SkyFiles, LegacyCallsDriveTheDefaultLayers) {
    moment.pitch = -1.5707F;
    const std::string no_sun = "player:set_sun({visible = false}) ";
    save_texture("green.png", green);
    EXPECT_TRUE(is_color(seen(no_sun), {97, 181, 245}));
    EXPECT_TRUE(is_color(seen(no_sun + "player:set_sky({sky_color = {day_sky = {r = 255}}})"), red));
    EXPECT_TRUE(is_color(seen("player:set_sky(0xff0000ff, 'plain')"), blue));
    EXPECT_TRUE(is_color(seen("player:set_sun({texture = 'green.png'})"), green));
    EXPECT_TRUE(is_color(seen("player:set_sun({texture = 'green.png'})\n"
                              "local sun = player:get_sky_layer(sky_layers.default.sun)\n"
                              "assert(sun.textures[1] == 'green.png')\n"
                              "sun.color = '#808080' player:replace_sky_layer(sky_layers.default.sun, sun)"),
                         {0, 128, 0}));
    EXPECT_TRUE(is_color(seen("player:override_day_night_ratio(0.25) return {visual = 'flat', "
                              "color = {by = 'day_night_ratio', stops = {[0] = 'black', [1] = 'white'}}}"),
                         glm::vec3(64)));
}

TEST_F(SkyFiles, FindsItsModsFilesAndNoOthers) {
    save_texture("deep/blue.png", blue);
    save("models/wall.obj", "v -1 -1 0\nv 1 -1 0\nv 0 1 0\nf 1 2 3\n");
    save("parts/wall.lua", "return {visual = 'mesh', mesh = 'wall.obj', textures = {'blue.png'}, size = 1}");
    EXPECT_TRUE(is_color(seen("assert(core.get_current_modname() == 'mine' and not core.get_modpath('other'))\n"
                              "return dofile(core.get_modpath('mine') .. '/parts/wall.lua')"),
                         blue));

    platform::write_file(scratch / "mine-1.0.lua", "return {}");
    create_symlink(scratch / "mine-1.0.lua", mod / "link.lua");
    expect_error("dofile(core.get_modpath('mine') .. '.lua')", "outside the mod's folder");
    expect_error("dofile('../mine-1.0.lua')", "outside the mod's folder");
    expect_error("dofile('link.lua')", "outside the mod's folder");
    expect_error("dofile('absent.lua')", "skies/sky.lua:1: there is no file absent.lua");
}

TEST_F(SkyFiles, WithNoModConfTheTexturesMarkTheFolder) {
    remove(mod / "mod.conf");
    create_directory(mod / "media");
    EXPECT_EQ(SkyFile(sky_file).mod_folder(), canonical(mod / "skies"));
    save_texture("red.png", red);
    EXPECT_EQ(SkyFile(sky_file).mod_folder(), canonical(mod));
}

TEST_F(SkyFiles, TimersAndFadesRunToTheirEndOrTheGivenSecond) {
    const char* source = "player:add_sky_layer({visual = 'flat', color = 'red'})\n"
                         "core.after(1, player.add_sky_layer, player, {visual = 'flat', color = 'blue'}, 4)\n"
                         "core.after(2, error, 'cancelled'):cancel()";
    EXPECT_TRUE(is_color(seen(source, 0.9), red));
    EXPECT_TRUE(is_color(seen(source, 2), red * 0.75F + blue * 0.25F));
    EXPECT_TRUE(is_color(seen(source), blue));
    EXPECT_TRUE(is_color(seen("local function again() core.after(1, again) end again() return {visual = 'flat', "
                              "color = {by = 'age', stops = {[0] = 'black', [120] = 'white'}}}"),
                         glm::vec3(127.5)));
}

TEST_F(SkyFiles, VectorsTurnAsInLuanti) {
    EXPECT_TRUE(is_color(seen(R"(
        local V = vector.new
        local function same(a, b) assert(a:distance(b) < 1e-9, tostring(a)) end
        same(vector.rotate_around_axis(V(0, 0, 1), V(0, 2, 0), math.pi / 2), V(-1, 0, 0))
        same(-(V(1, 2, 3) * 2 + V(0, 0, 2)) / 2, V(-1, -2, -4))
        local forward, up = V(1, 2, 2) / 3, V(2, 1, -2) / 3
        local rotation = vector.dir_to_rotation(forward, up)
        same(V(0, 0, 1):rotate(rotation), forward)
        same(V(0, 1, 0):rotate(rotation), up)
        return {visual = "flat", color = "red"})"),
                         red));
}

TEST_F(SkyFiles, ErrorsNameTheAuthorsLine) {
    save("broken.lua", "\r\n\r\nreturn {");
    expect_error("dofile('broken.lua')", "broken.lua:3:");
    expect_error("\nplayer:add_sky_layer({visual = 'flat', opacity = 2})",
                 "skies/sky.lua:2: add_sky_layer: spec.opacity");
    expect_error("\nlocal sum = vector.add(nil, 1)", "skies/sky.lua:2:");
    expect_error("\nplayer:set_sky({type = 'skybox', textures = {'one.png'}})", "skies/sky.lua:2: A skybox needs 6");
    expect_error("\nplayer:set_sun({scale = 0 / 0})", "skies/sky.lua:2:");
    expect_error("\nplayer:set_sky_layer({})", "skies/sky.lua:2: attempt to call method 'set_sky_layer'");
    expect_error("core.after(1, function()\nerror('late') end)", "skies/sky.lua:2: late");
    expect_error("return {{visual = 'flat'}, nil, {visual = 'flat'}}", "skies/sky.lua: layer 2: spec");
    expect_error("return {color = 'red'}", "neither a list of specs nor a spec");
}

TEST_F(SkyFiles, GetNoSystemAccessOrBytecode) {
    EXPECT_TRUE(is_color(seen("assert(not (io or os or ffi or jit or debug or require or load or loadstring))\n"
                              "return {visual = 'flat', color = 'red'}"),
                         red));
    expect_error("\x1bLJ\x02", "compiled Lua is not allowed");
}

TEST_F(SkyFiles, RunawayScriptsEndInErrors) {
    expect_error("while true do\nxpcall(function() while true do end end, function() while true do end end) end",
                 "is there an endless loop?");
    expect_error("local text = 'x' while true do text = text .. text end", "skies/sky.lua: needs more than 256 MiB");
    expect_error("local function down() return 1 + down() end down()", "skies/sky.lua:1: stack overflow");
}

} // namespace
} // namespace welkin::preview
