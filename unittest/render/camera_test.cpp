#include "render/camera.h"
#include "render/canvas.h"

#include "support/pixels.h"

#include <numbers>

namespace welkin::render {
namespace {

glm::vec3 on_screen(const Camera& camera, glm::vec3 point) {
    const glm::vec4 clip = camera.clip_from_relative(0.1F, 100) * glm::vec4(point, 1);
    return glm::vec3(clip) / clip.w;
}

TEST(Camera, FacingNorthHasEastOnTheRight) {
    const Camera camera{.fov_y = std::numbers::pi_v<float> / 2, .viewport = {200, 100}};
    EXPECT_NEAR(on_screen(camera, {2, 1, 2}).x, 0.5, 1e-5);
    EXPECT_NEAR(on_screen(camera, {2, 1, 2}).y, 0.5, 1e-5);
}

TEST(Camera, YawTurnsWestAndPitchLooksDown) {
    const Camera camera{
        .yaw = std::numbers::pi_v<float> / 2, .pitch = std::numbers::pi_v<float> / 4, .viewport = {1, 1}};
    EXPECT_NEAR(on_screen(camera, {-3, -3, 0}).x, 0, 1e-5);
    EXPECT_NEAR(on_screen(camera, {-3, -3, 0}).y, 0, 1e-5);
    EXPECT_GT(on_screen(camera, {-3, -3, 1}).x, 0);
}

TEST(Canvas, ReadsRowsFromTheTop) {
    test::require_gl();
    const Canvas canvas({2, 2});
    canvas.bind();
    glClearColor(0, 0, 1, 0);
    glClear(GL_COLOR_BUFFER_BIT);
    glEnable(GL_SCISSOR_TEST);
    glScissor(0, 1, 2, 1);
    glClearColor(1, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT);
    glDisable(GL_SCISSOR_TEST);
    EXPECT_EQ(canvas.read().at(0, 0), media::Pixel(255, 0, 0, 255));
    EXPECT_EQ(canvas.read().at(0, 1), media::Pixel(0, 0, 255, 255));
}

} // namespace
} // namespace welkin::render
