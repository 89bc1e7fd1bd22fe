#include "app/preview_command.h"
#include "preview/orbit.h"
#include "saved_files.h"
#include "support/files.h"
#include "support/pixels.h"
#include "support/property.h"

namespace welkin::structure {
namespace {

namespace fs = std::filesystem;

std::variant<app::Flags, int> parse(const std::vector<std::string>& words) {
    std::vector<const char*> arguments{"welkin", "preview"};
    for (const std::string& word : words)
        arguments.push_back(word.c_str());
    return app::parse_flags(static_cast<int>(arguments.size()), arguments.data());
}

glm::vec3 on_screen(const game::Viewpoint& viewpoint, glm::dvec3 point) {
    const glm::vec4 clip = game::camera_at(viewpoint).clip_from_relative(0.01F, viewpoint.view.range) *
                           glm::vec4(point - viewpoint.eye, 1);
    return glm::vec3(clip) / clip.w;
}

TEST(Orbit, FramesTheWholeBoxFromAnySide) {
    test::check_property([] {
        const auto between = [](int least, int most) { return *rc::gen::resize(100, rc::gen::inRange(least, most)); };
        const glm::dvec3 low(between(-30000, 30000), between(-500, 500), 7);
        const glm::dvec3 size(between(1, 500), between(1, 500), between(1, 50));
        game::Viewpoint viewpoint{.yaw = between(0, 628) / 100.0F,
                                  .pitch = between(-157, 157) / 100.0F,
                                  .viewport = {between(50, 2000), between(50, 2000)}};
        preview::Orbit(low, low + size).place(viewpoint);
        world::for_each_position({}, glm::ivec3(1), [&](glm::ivec3 corner) {
            const glm::vec3 at = glm::abs(on_screen(viewpoint, low + size * glm::dvec3(corner)));
            RC_ASSERT(std::max({at.x, at.y, at.z}) <= 1.001F);
        });
    });
}

TEST(Orbit, ZoomsInAndPansWithThePointer) {
    game::Viewpoint viewpoint{.yaw = 1, .pitch = 0.5F, .viewport = {500, 500}};
    preview::Orbit orbit(glm::dvec3(-10), glm::dvec3(10));
    orbit.place(viewpoint);
    const double framing = glm::length(viewpoint.eye);
    orbit.zoom(5);
    orbit.place(viewpoint);
    EXPECT_LT(glm::length(viewpoint.eye), framing / 2);
    orbit.pan({0.1F, 0.2F}, viewpoint);
    orbit.place(viewpoint);
    EXPECT_NEAR(on_screen(viewpoint, {}).x, 0.2, 1e-3);
    EXPECT_NEAR(on_screen(viewpoint, {}).y, -0.4, 1e-3);
}

TEST(StructureFlags, TakeAPositionAsLuantiPrintsItAndRefuseWhatDoesNotApply) {
    const test::ScratchFolder world;
    for (const char* text : {"-2,3,40", "(-1.6, 3.2, 40)"})
        EXPECT_EQ(std::get<app::Flags>(parse({world.path(), "--at", text})).preview.value_or(app::PreviewFlags{}).at,
                  glm::ivec3(-2, 3, 40));
    for (const char* text : {"1,2", "1,2,3,4", "1,nan,3", "0,0,40000"})
        EXPECT_TRUE(std::holds_alternative<int>(parse({world.path(), "--at", text}))) << text;
    EXPECT_TRUE(std::holds_alternative<int>(parse({world.path(), "--radius", "257"})));
    EXPECT_TRUE(std::holds_alternative<int>(parse({"house.mts", "--at", "1,2,3"})));
    EXPECT_TRUE(std::holds_alternative<int>(parse({"sky.lua", "--game", "minetest"})));
}

TEST(StructurePreview, ShowsASchematicLitFromEverySideUnderASkyFile) {
    const test::ScratchFolder folder;
    setenv("XDG_CACHE_HOME", folder.path().c_str(), 1);
    fs::create_directories(folder / "game/mods/base");
    platform::write_file(folder / "game/game.conf", "title = Test\n");
    platform::write_file(folder / "game/mods/base/init.lua",
                         "core.register_node('base:red', {tiles = {'[combine:1x1^[noalpha^[colorize:#f00:255'}})");
    platform::write_file(folder / "sky.lua", "return {{visual = 'flat', color = '#00ff00'}}");
    // As large as a block, so that its faces border on others.
    const world::BlockNodes nodes = test::all_of({0, 0x7f});
    platform::write_file(folder / "cube.mts",
                         test::schematic_file(glm::ivec3(16), {"base:red"}, {nodes.begin(), nodes.end()}));

    const auto picture = [&](const char* pitch, const char* time) {
        const auto flags = std::get<app::Flags>(
            parse({folder / "cube.mts", "--game", folder / "game", "--sky", folder / "sky.lua", "--out",
                   folder / "out.png", "--size", "64x48", "--yaw", "0", "--pitch", pitch, "--time", time}));
        app::run_preview(flags.preview.value_or(app::PreviewFlags{}), {});
        return media::decode_image(platform::read_file(folder / "out.png"));
    };
    const media::Image top = picture("-90", "12:00");
    EXPECT_TRUE(test::is_color(test::center_of(top), 255.0F * world::daylight_color(1) * glm::vec3(1, 0, 0)));
    EXPECT_TRUE(test::is_color(top.at(32, 0), {0, 255, 0}));
    EXPECT_GT(test::center_of(picture("0", "12:00")).r, 190);
    EXPECT_GT(test::center_of(picture("90", "12:00")).r, 100);
    EXPECT_LT(test::center_of(picture("-90", "0:00")).r, 60);
}

} // namespace
} // namespace welkin::structure
