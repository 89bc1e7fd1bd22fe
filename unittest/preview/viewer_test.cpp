#include "preview/viewer.h"

#include "mod_folder.h"
#include "render/canvas.h"

#include <SDL_events.h>
#include <glm/trigonometric.hpp>

namespace welkin::preview {
namespace {

using test::blue;
using test::green;
using test::is_color;
using test::red;
using testing::HasSubstr;

class Viewing : public test::ModFolder {
protected:
    static constexpr glm::ivec2 size{1000, 400};

    /// The middle of the window, after enough frames to notice a save.
    media::Pixel seen() {
        canvas.bind();
        for (int frame = 0; frame < 3; ++frame)
            viewer.draw(0.1);
        return test::center_of(canvas.read());
    }
    media::Pixel seen_after_saving(std::string_view source) {
        save("skies/sky.lua", source);
        return seen();
    }

    platform::Window window{{.size = size, .offscreen = true}};
    render::Canvas canvas{size};
    WarningList warnings;
    platform::Workers workers;
    Show show{SkyFile(sky_file), open_sky(workers), {}};
    Viewer viewer{window, show, warnings};
};

TEST_F(Viewing, AnErrorKeepsTheLastGoodSky) {
    EXPECT_TRUE(is_color(seen_after_saving("return {visual = 'flat', color = 'red'}"), red));
    EXPECT_TRUE(is_color(seen_after_saving("player:add_sky_layer({visual = 'flat', color = 'blue'})\noops()"), red));
    EXPECT_THAT(viewer.error(), HasSubstr("skies/sky.lua:2:"));
    EXPECT_LT(canvas.read().at(20, 11).r, 64) << "the error's panel";
    remove(sky_file);
    EXPECT_TRUE(is_color(seen(), red));
    EXPECT_TRUE(is_color(seen_after_saving("return {visual = 'flat', color = 'lime'}"), green));
    EXPECT_EQ(viewer.error(), "");
    EXPECT_TRUE(is_color(canvas.read().at(20, 11), green));
}

TEST_F(Viewing, AReloadLeavesNothingBehind) {
    const media::Pixel plain = seen();
    EXPECT_TRUE(is_color(seen_after_saving("player:set_sky('blue', 'plain') player:remove_sky_layer(-200)"), blue));
    EXPECT_TRUE(is_color(seen_after_saving("return {visual = 'flat', color = 'red'}"), red));
    EXPECT_TRUE(is_color(seen_after_saving(""), plain));
}

TEST_F(Viewing, AFailingCallbackStopsOnlyTheScript) {
    EXPECT_TRUE(is_color(seen_after_saving("core.register_globalstep(function() error('bad step') end)\n"
                                           "return {visual = 'flat', color = 'red'}"),
                         red));
    EXPECT_THAT(viewer.error(), HasSubstr("skies/sky.lua:1: bad step"));
}

TEST_F(Viewing, ReloadsOtherLuaFilesTexturesAndModels) {
    const char* wall = "v -1 -1 0\nv 1 -1 0\nv 0 1 0\nf 1 2 3\n";
    seen_after_saving("return {{visual = 'flat', color = 'black'}, dofile('part.lua')}");
    EXPECT_THAT(viewer.error(), HasSubstr("there is no file part.lua"));
    save("models/wall.obj", wall);
    save("part.lua", "return {visual = 'mesh', mesh = 'wall.obj', textures = {'paint.png'}, size = 1}");
    seen();
    EXPECT_THAT(warnings.lines(), testing::ElementsAre(HasSubstr("paint.png")));
    seen_after_saving(platform::read_file(sky_file));
    EXPECT_THAT(warnings.lines(), testing::ElementsAre(HasSubstr("paint.png")));

    save_texture("paint.png", red);
    EXPECT_TRUE(is_color(seen(), red));
    EXPECT_THAT(warnings.lines(), testing::IsEmpty());
    save_texture("paint.png", blue);
    EXPECT_TRUE(is_color(seen(), blue));
    save("models/wall.obj", "v -1 -1 0\nv -1 1 0\nv -0.9 0 0\nv 1 1 0\nv 1 -1 0\nv 0.9 0 0\nf 1 2 3\nf 4 5 6\n");
    EXPECT_TRUE(is_color(seen(), {}));
}

TEST_F(Viewing, HidingAndSoloFilterThePictureButNotTheList) {
    seen_after_saving("return {{visual = 'flat', color = 'red'}, {visual = 'flat', color = 'blue', "
                      "blending = 'additive'}}");
    skyscape::Skyscape& sky = show.scene().sky();
    const std::size_t count = sky.layers().size();
    sky.filter().hidden = {2};
    EXPECT_TRUE(is_color(seen(), red));
    sky.filter().solo = 2;
    EXPECT_TRUE(is_color(seen(), blue));
    ASSERT_EQ(sky.layers().size(), count);
    EXPECT_EQ(sky.layers().back().color, glm::vec4(0, 0, 1, 1));
}

TEST_F(Viewing, DraggingTurnsTheViewAndSpacePauses) {
    seen();
    const SDL_Event move{.motion = {.type = SDL_MOUSEMOTION, .xrel = 100, .yrel = 50}};
    for (const SDL_Event& event : {move, {.type = SDL_MOUSEBUTTONDOWN}, move, {.type = SDL_MOUSEBUTTONUP}, move})
        viewer.take(event);
    EXPECT_NEAR(glm::degrees(show.moment.yaw), 72.0 * 100 / size.y, 1e-3);
    EXPECT_NEAR(glm::degrees(show.moment.pitch), -72.0 * 50 / size.y, 1e-3);

    viewer.take({.key = {.type = SDL_KEYDOWN, .keysym = {.sym = SDLK_SPACE}}});
    const double paused_at = show.seconds();
    seen();
    EXPECT_GT(paused_at, 0);
    EXPECT_EQ(show.seconds(), paused_at);
}

TEST_F(Viewing, AJumpInTimeIsNotEased) {
    seen_after_saving("return {visual = 'flat', color = {by = 'time_of_day', smooth = 100, "
                      "stops = {[0.5] = 'red', [0.52] = 'blue'}}}");
    show.moment.time_of_day = 0.52;
    show.advance(0);
    EXPECT_TRUE(is_color(seen(), blue));
}

TEST_F(Viewing, AFileIsNotReadWhileItIsBeingWritten) {
    FileWatch watch;
    watch.add(sky_file);
    EXPECT_FALSE(watch.poll());
    for (const char* so_far : {"ret", "return {}"}) {
        platform::write_file(sky_file, so_far);
        EXPECT_FALSE(watch.poll());
    }
    EXPECT_TRUE(watch.poll());
    EXPECT_FALSE(watch.poll());
}

} // namespace
} // namespace welkin::preview
