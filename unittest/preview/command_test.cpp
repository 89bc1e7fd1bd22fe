#include "mod_folder.h"
#include "platform/child_process.h"
#include "preview/contact_sheet.h"

#include <thread>

namespace welkin::preview {
namespace {

using test::blue;
using test::center_of;
using test::green;
using test::is_color;
using test::red;
using testing::HasSubstr;
using Arguments = std::vector<std::string>;

/// On black: red in the east, green in the north, and blue 45 degrees up in the west.
constexpr const char* compass = R"(
    local function mark(color, x, y, z)
        return {visual = "sprite", textures = {"[fill:1x1:" .. color}, size = 0.3,
            angle = vector.dir_to_rotation(vector.new(x, y, z))}
    end
    return {{visual = "flat", color = "black"}, mark("red", 1, 0, 0), mark("lime", 0, 0, 1), mark("blue", -1, 1, 0)})";

/// Runs the real program, with no display.
class Command : public test::ModFolder {
protected:
    int run(Arguments arguments) {
        arguments.insert(arguments.begin(), {platform::data_folder() / "welkin", "preview"});
        remove(scratch / "log");
        platform::ChildProcess child(arguments, scratch / "log",
                                     {{"DISPLAY", ""}, {"WAYLAND_DISPLAY", ""}, {"HOME", scratch.path()}});
        while (!child.exit_status())
            std::this_thread::sleep_for(std::chrono::milliseconds(5));
        output = platform::read_file(scratch / "log");
        return child.exit_status().value_or(-1);
    }
    media::Image picture(Arguments arguments, const std::string& size = "65") {
        arguments.insert(arguments.end(), {sky_file, "--out", out, "--size", size});
        EXPECT_EQ(run(arguments), 0) << output;
        return media::decode_image(platform::read_file(out));
    }

    std::filesystem::path out = scratch / "new folder/out.png";
    std::string output;
};

TEST_F(Command, LooksWhereItIsTold) {
    save("skies/sky.lua", compass);
    const media::Image north = picture({"--pitch", "0"}, "80x50");
    EXPECT_EQ(north.size, glm::ivec2(80, 50));
    EXPECT_THAT(output, HasSubstr(out.string()));
    EXPECT_TRUE(is_color(center_of(north), green));
    EXPECT_TRUE(is_color(center_of(picture({"--yaw", "-90", "--pitch", "0"})), red));
    EXPECT_TRUE(is_color(center_of(picture({"--yaw", "90", "--pitch", "45"})), blue));
}

TEST_F(Command, SetsTheTimeDayAndHeight) {
    save("skies/sky.lua", R"(
        local function ramp(by, last, color)
            return {visual = "flat", blending = "additive", color = {by = by, stops = {[0] = "black", [last] = color}}}
        end
        return {{visual = "flat", color = "black"},
            ramp("time_of_day", 0.9, "red"), ramp("days", 10, "lime"), ramp("height", 1000, "blue")})");
    EXPECT_TRUE(is_color(center_of(picture({"--time", "18:00", "--day", "3", "--height", "200"})),
                         255.0F * glm::vec3(0.75 / 0.9, 0.375, 0.2)));
}

TEST_F(Command, GivesTheSamePictureEachTime) {
    save("skies/sky.lua", "return {visual = 'stars', count = math.random(3000, 4000), size = 0.03, "
                          "orbit_axis = vector.new(0, 1, 0), orbit_clock = 'real', orbital_period = 0.01}");
    const media::Image first = picture({"--time", "0", "--seconds", "2.5"});
    EXPECT_TRUE(first == picture({"--time", "0", "--seconds", "2.5"}));
    EXPECT_FALSE(first == picture({"--time", "0"}));
}

TEST_F(Command, EachCellOfASheetIsThatHoursPicture) {
    save("skies/sky.lua", "if core.get_timeofday() > 0.78 then player:set_sky({sky_color = {dawn_sky = 'red'}}) end");
    constexpr glm::ivec2 cell{48, 27};
    constexpr glm::ivec2 pitch = cell + ContactSheet::gap + glm::ivec2(0, ContactSheet::caption_height);
    const media::Image sheet = picture({"--sheet", "--yaw", "90"}, "48x27");
    ASSERT_EQ(sheet.size, pitch * glm::ivec2(6, 4) + ContactSheet::gap);
    for (const int hour : {5, 19, 23}) {
        const media::Image single = picture({"--time", std::to_string(hour) + ":00", "--yaw", "90"}, "48x27");
        const glm::ivec2 corner = glm::ivec2(hour % 6, hour / 6) * pitch + ContactSheet::gap;
        for (int y = 0; y < cell.y; ++y)
            ASSERT_TRUE(std::equal(&single.at(0, y), &single.at(0, y) + cell.x, &sheet.at(corner.x, corner.y + y)))
                << hour;
    }
}

TEST_F(Command, APanoramaHasADegreeAPixel) {
    save("skies/sky.lua", compass);
    const media::Image sphere = picture({"--panorama"}, "360x180");
    EXPECT_TRUE(is_color(sphere.at(180, 90), green));
    EXPECT_TRUE(is_color(sphere.at(270, 90), red));
    EXPECT_TRUE(is_color(sphere.at(90, 45), blue));
    // The marks reach atan(0.15), or 8.5 degrees, to each side.
    EXPECT_TRUE(is_color(sphere.at(186, 90), green));
    EXPECT_TRUE(is_color(sphere.at(190, 90), {}));
    EXPECT_TRUE(is_color(center_of(picture({"--panorama", "--yaw", "270"}, "360x180")), red));
}

TEST_F(Command, BakingASkyboxGivesItsFacesBack) {
    std::vector<media::Image> faces(6, media::Image({8, 8}));
    for (int face = 0; face < 6; ++face) {
        for (int index = 0; index < 64; ++index)
            faces[face].pixels[index] = media::Pixel(index % 8 * 30, index / 8 * 30, face * 40, 255);
        save("textures/face" + std::to_string(face + 1) + ".png", media::encode_png(faces[face]));
    }
    save("skies/sky.lua", "local faces = {} for i = 1, 6 do faces[i] = 'face' .. i .. '.png' end\n"
                          "player:set_sky('black', 'skybox', faces)");
    ASSERT_EQ(run({sky_file, "--bake", scratch / "baked", "--size", "8"}), 0) << output;
    for (int face = 0; face < 6; ++face) {
        const media::Image baked = media::decode_image(
            platform::read_file(scratch / ("baked/sky_baked_" + std::to_string(face + 1) + ".png")));
        for (int index = 0; index < 64; ++index)
            ASSERT_TRUE(is_color(baked.pixels.at(index), faces[face].pixels[index])) << face << ' ' << index;
    }
}

TEST_F(Command, ShowsTheDemoModAndItsSkiesWithoutComplaint) {
    const std::filesystem::path demo = platform::data_folder() / "games/skyshow/mods/skyshow";
    ASSERT_EQ(run({demo / "init.lua", "--say", "/sky space", "--out", out, "--size", "32"}), 0) << output;
    EXPECT_THAT(output, testing::Not(testing::AnyOf(HasSubstr("skyshow_"), HasSubstr("init.lua"))));
    save("skies/sky.lua", platform::read_file(demo / "skies/planet.lua"));
    picture({"--media", demo});
    EXPECT_THAT(output, testing::Not(HasSubstr("skyshow_")));
    picture({});
    EXPECT_THAT(output, HasSubstr("skyshow_moon.png"));
}

TEST_F(Command, BadInputGivesAReasonAndNoPicture) {
    save("bad.lua", "\nreturn {visual = }");
    const std::vector<std::tuple<Arguments, int, std::string>> cases{
        {{mod / "bad.lua", "--out", out}, 1, "bad.lua:2:"},
        {{mod / "absent.lua", "--out", out}, 1, "there is no file"},
        {{mod, "--out", out}, 1, "is a folder"},
        {{sky_file, "--out", out, "--say", "/sky"}, 1, "no chat command /sky"},
        {{sky_file, "--out", out, "--sheet", "--size", "4000"}, 1, "past the limit"},
        {{sky_file, "--out", sky_file}, 2, "must end in .png"},
        {{sky_file, "--out", out, "--time", "6000"}, 2, "such as 18:30"},
        {{sky_file, "--out", out, "--yaw", "nan"}, 2, "--yaw"},
        {{sky_file, "--out", out, "--size", "0x10"}, 2, "--size"},
        {{sky_file, "--sheet"}, 2, "--out"},
    };
    for (const auto& [arguments, status, message] : cases) {
        EXPECT_EQ(run(arguments), status) << message;
        EXPECT_THAT(output, HasSubstr(message));
        EXPECT_FALSE(exists(out));
    }
}

} // namespace
} // namespace welkin::preview
