#include "stage.h"

#include "../sky/lua_server.h"

#include <glm/geometric.hpp>

#include <cmath>
#include <numbers>
#include <thread>

namespace welkin::test {
namespace {

template <typename Sample>
std::vector<Sample> read_back(int width, GLenum format, GLenum type) {
    std::vector<Sample> samples(width * width);
    glReadPixels(0, 0, width, width, format, type, samples.data());
    return samples;
}

} // namespace

SkyStage::SkyStage() : library(std::make_shared<media::Library>()) {
    library->add_folder(platform::data_folder() / "client/textures", media::Priority::base);
    sky.emplace(library, workers);
    camera = {.fov_y = std::numbers::pi_v<float> / 2, .viewport = {width, width}};
}

void SkyStage::post(const std::string& calls) {
    ASSERT_TRUE(sky->receive_hud_name(std::string("\x89SKY\0", 5) + sky_packet(calls)));
}

void SkyStage::send(const std::string& calls) {
    post(calls);
    advance();
}

void SkyStage::send_legacy(sky::LegacyPacket kind, std::string_view body) {
    sky->receive_legacy(kind, body);
    advance();
}

const render::SkyFrame& SkyStage::advance(double seconds) {
    while (sky->loading())
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    frame_ = &sky->advance(seconds, inputs);
    return *frame_;
}

void SkyStage::add_image(const std::string& name, const std::vector<std::vector<std::uint32_t>>& rows) {
    media::Image image(glm::ivec2(rows.front().size(), rows.size()));
    auto pixel = image.pixels.begin();
    for (const auto& row : rows)
        for (const std::uint32_t color : row)
            *pixel++ = media::Pixel(color >> 24, color >> 16, color >> 8, color);
    library->add(name, media::encode_png(image));
}

media::Image SkyStage::picture(int wall_right) {
    if (!canvas_) {
        require_gl();
        canvas_.emplace(camera.viewport);
        renderer_.emplace();
    }
    canvas_->bind();
    render::SkyRenderer::clear(*frame_);
    glEnable(GL_SCISSOR_TEST);
    glScissor(0, 0, wall_right, width);
    glClearColor(0, 1, 0, 1);
    glClearDepth(0.99999);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glClearDepth(1);
    glDisable(GL_SCISSOR_TEST);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    glEnable(GL_CULL_FACE);

    const auto before = read_back<std::uint32_t>(width, GL_DEPTH_STENCIL, GL_UNSIGNED_INT_24_8);
    renderer_->draw(*frame_, camera);
    EXPECT_TRUE(before == read_back<std::uint32_t>(width, GL_DEPTH_STENCIL, GL_UNSIGNED_INT_24_8))
        << "the sky changed the depth or the stencil";
    EXPECT_TRUE(glIsEnabled(GL_DEPTH_TEST) && glIsEnabled(GL_CULL_FACE));
    EXPECT_FALSE(glIsEnabled(GL_BLEND) || glIsEnabled(GL_STENCIL_TEST) || glIsEnabled(GL_SCISSOR_TEST));
    EXPECT_EQ(glGetError(), GL_NO_ERROR);
    return canvas_->read();
}

media::Pixel SkyStage::at(float x, float y) {
    return picture().at(static_cast<int>((1 + x) / 2 * width), static_cast<int>((1 - y) / 2 * width));
}

media::Pixel SkyStage::toward(glm::vec3 direction) {
    const render::Camera before = camera;
    camera.yaw = std::atan2(-direction.x, direction.z);
    camera.pitch = -std::asin(glm::normalize(direction).y);
    const media::Pixel seen = at();
    camera = before;
    return seen;
}

} // namespace welkin::test
