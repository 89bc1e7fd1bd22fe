#include "game/studio.h"
#include "wire/writer.h"

#include <random>

namespace welkin::game {
namespace {

using namespace test;
using render::Culling;

class DistantPicture : public testing::TestWithParam<Culling> {
protected:
    DistantPicture() { viewpoint.view = {.range = 60, .fog = false}; }

    /// Ground from y = 0 up to `height_at(x, z)`, and air up to y = 31.
    template <typename HeightAt>
    void lay_ground(glm::ivec2 first_block, glm::ivec2 last_block, Id id, HeightAt height_at) {
        world::for_each_position(
            {first_block.x, 0, first_block.y}, {last_block.x, 1, last_block.y}, [&](glm::ivec3 block) {
                world::BlockNodes nodes;
                world::for_each_position({}, {15, 0, 15}, [&](glm::ivec3 place) {
                    const int height = height_at(16 * block.x + place.x, 16 * block.z + place.z) - 16 * block.y;
                    for (; place.y < 16; ++place.y)
                        nodes[world::index_in_block(place)] = {place.y <= height ? id : air, daylight};
                });
                scenery.terrain().set_block(block, world::Block(nodes));
            });
    }
    /// A tower of 32 nodes a side, straight ahead.
    void build_tower(Id id) {
        lay_ground({-1, 30}, {0, 31}, id, [](int, int) { return 30; });
    }

    media::Image picture() {
        canvas.bind();
        for (bool ready = false; !ready; std::this_thread::yield()) {
            scenery.follow(options);
            ready = !scenery.sky().loading() && !scenery.restyling();
            renderer.draw(scenery.advance(0, viewpoint));
            ready = ready && scenery.terrain().settled();
        }
        EXPECT_EQ(glGetError(), GL_NO_ERROR);
        return canvas.read();
    }
    media::Pixel center() { return center_of(picture()); }

    void limit_view(std::int16_t fog_distance) {
        wire::Writer out;
        out.u32(0xff0000ff);
        out.string16("plain");
        out.u8(0);
        out.u32(0);
        out.u32(0);
        out.string16("default");
        out.f32(0);
        out.s16(fog_distance);
        scenery.sky().receive_legacy(sky::LegacyPacket::sky, out.take());
    }

    bool has_gl = (require_gl(), true);
    Options options{.clouds = {.enabled = false}, .distant = {1000}};
    platform::Workers workers;
    Scenery scenery{{nullptr, appearance_of(test_nodes()), new_library({})}, options, workers};
    render::Renderer renderer{GetParam()};
    render::Canvas canvas{{241, 151}};
    Viewpoint viewpoint{.eye = {3, 12, 0}, .viewport = canvas.size()};
};

bool is_dirt(media::Pixel pixel) {
    return pixel.r > pixel.b;
}

TEST_P(DistantPicture, OutlivesItsBlocksAndFollowsTheSetting) {
    build_tower(dirt);
    options.distant.range = 0;
    EXPECT_FALSE(is_dirt(center()));
    options.distant.range = 1000;
    EXPECT_TRUE(is_dirt(center()));
    EXPECT_EQ(scenery.terrain().trim(0, viewpoint.eye, 60).size(), 8U);
    EXPECT_TRUE(is_dirt(center()));
    options.distant.range = 400;
    EXPECT_FALSE(is_dirt(center()));
    options.distant.range = 1000;
    viewpoint.eye.z = 425;
    EXPECT_TRUE(is_dirt(center())) << "It stands in for blocks in range until they are sent again";
    options.distant.range = 0;
    EXPECT_FALSE(is_dirt(center()));
    EXPECT_FALSE(scenery.terrain().distant());
}

TEST_P(DistantPicture, HasTheColourOfItsBlocksByDayAndNight) {
    lay_ground({-2, -2}, {1, 1}, stone, [](int, int) { return 4; });
    viewpoint.pitch = quarter_turn;
    for (const double time : {0.5, 0.0}) {
        viewpoint.time_of_day = time;
        viewpoint.eye.y = 30;
        const media::Pixel near = center();
        viewpoint.eye.y = 700;
        EXPECT_TRUE(is_color(center(), near, 4)) << time;
    }
}

TEST_P(DistantPicture, FollowsChangedNodesAndStyles) {
    build_tower(stone);
    const media::Pixel plain = center();
    options.mesh.smooth_lighting = false;
    EXPECT_GT(center().r, plain.r + 10);
    EXPECT_NEAR(center().r, center().b, 25);
    world::for_each_position({-4, 4, 480}, {11, 19, 483},
                             [&](glm::ivec3 at) { scenery.terrain().set_node(at, {dirt}); });
    EXPECT_TRUE(is_dirt(center()));
}

TEST_P(DistantPicture, PushesTheFogOutButNotPastTheServersLimit) {
    build_tower(dirt);
    viewpoint.view.fog = true;
    EXPECT_TRUE(is_dirt(center()));
    EXPECT_EQ(scenery.range(viewpoint.view), 60) << "The server is asked for no more";
    limit_view(450);
    EXPECT_TRUE(is_color(center(), {0, 0, 255}));
    EXPECT_EQ(renderer.counters().quads, 0U);
    viewpoint.eye.z = 300;
    EXPECT_TRUE(is_dirt(center()));
}

TEST_P(DistantPicture, ShowsNoSkyThroughAnySeam) {
    // A rough valley that crosses the edge of the blocks' range, and two changes of level.
    lay_ground({-3, -1}, {2, 47}, dirt, [](int x, int z) {
        return static_cast<int>(14 + 8 * std::sin(x * 0.13 + z * 0.09) + 4 * std::sin(z * 0.37) + (x * z & 1));
    });
    viewpoint.view.fov_degrees = 3;
    std::mt19937 random(1);
    int gaps = 0;
    for (int view = 0; view < 60; ++view) {
        viewpoint.eye = {0, 55, view % 4 * 11};
        const double seam = std::array{40, 320, 640}[view % 3] + std::uniform_real_distribution(0.0, 40.0)(random);
        viewpoint.pitch = static_cast<float>(std::atan2(viewpoint.eye.y - 14, seam));
        const media::Image image = picture();
        // Near the middle of the picture, only the valley is in sight.
        for (int y = 60; y < 90; ++y)
            for (int x = 20; x < 220; ++x)
                gaps += !is_dirt(image.at(x, y));
    }
    EXPECT_EQ(gaps, 0);
}

TEST_P(DistantPicture, ASeaIsOfOneColourAcrossRegionsAndLevels) {
    lay_ground({-4, 16}, {3, 27}, water, [](int, int) { return 17; });
    viewpoint.eye.y = 130;
    viewpoint.pitch = 0.32F;
    viewpoint.view.fov_degrees = 6;
    const media::Image image = picture();
    EXPECT_EQ(differing_pixels(image, media::Image(image.size, {0, 125, 0, 255}), 6), 0);
}

TEST_P(DistantPicture, DrawsNothingOverBlocksInRange) {
    lay_ground({-2, 0}, {1, 5}, dirt, [](int x, int z) { return 5 + ((x * 7 + z * 3) & 3); });
    viewpoint.view.range = 120;
    viewpoint.pitch = 0.2F;
    const media::Image with = picture();
    options.distant.range = 0;
    EXPECT_EQ(differing_pixels(with, picture(), 0), 0);
}

INSTANTIATE_TEST_SUITE_P(Paths, DistantPicture,
                         testing::Values(Culling::by_block, Culling::by_quad, Culling::by_pixel));

} // namespace
} // namespace welkin::game
