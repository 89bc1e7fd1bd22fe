#pragma once

#include "media/library.h"
#include "platform/workers.h"
#include "render/canvas.h"
#include "render/sky/sky_renderer.h"
#include "skyscape/skyscape.h"
#include "support/pixels.h"

#include <gtest/gtest.h>

#define EXPECT_COLOR(pixel, ...) EXPECT_TRUE(test::is_color(pixel, glm::vec3(__VA_ARGS__)))

namespace welkin::test {

/// A sky that is fed as a server feeds it, and drawn. The camera looks along +Z, and sees from -1 to 1 at unit
/// distance.
class SkyStage : public testing::Test {
protected:
    static constexpr int width = 101;

    SkyStage();

    /// Sends the packet made by calls of unittest/sky/server.lua, without waiting for its textures.
    void post(const std::string& calls);
    /// Also shows its first frame.
    void send(const std::string& calls);
    /// Sends the calls to a sky with no layers.
    void show_only(const std::string& calls) { send("snapshot() remove_defaults() " + calls); }
    void send_legacy(sky::LegacyPacket kind, std::string_view body);
    /// Waits for the workers, then runs one frame of this length.
    const render::SkyFrame& advance(double seconds = 0);

    /// Rows of pixels as `0xrrggbbaa`, from the top.
    void add_image(const std::string& name, const std::vector<std::vector<std::uint32_t>>& rows);

    /// Draws the last frame over a green world, which is in front of the sky left of `wall_right`.
    media::Image picture(int wall_right = 0);
    /// The pixel that looks through this point at unit distance.
    media::Pixel at(float x = 0, float y = 0);
    /// Turns a copy of the camera, which leaves the sky's inputs alone.
    media::Pixel toward(glm::vec3 direction);

    std::shared_ptr<media::Library> library;
    platform::Workers workers;
    std::optional<skyscape::Skyscape> sky;
    sky::Inputs inputs;
    render::Camera camera;

private:
    const render::SkyFrame* frame_ = nullptr;
    std::optional<render::Canvas> canvas_;
    std::optional<render::SkyRenderer> renderer_;
};

} // namespace welkin::test
