#include "studio.h"

#include "mesh/culling/quad_culler.h"
#include "support/property.h"

#include <random>

namespace welkin::game {
namespace {

using namespace test;

/// Draws one frame afresh, meshes and all.
struct Redraw {
    Redraw(Studio& studio, const Plot& plot, render::Culling culling, const mesh::Options& options = {})
        : renderer(culling) {
        studio.picture();
        frame = studio.scenery.advance(0, studio.viewpoint);
        mesh::Mesher mesher(appearance_of(test_nodes(), options));
        for (const glm::ivec3& block : plot.map.block_positions())
            frame.terrain.updates.push_back({block, mesher.build(block, plot.map.neighborhood(block))});
    }
    media::Image from(glm::dvec3 eye, float yaw, float pitch) {
        frame.camera = {eye, yaw, pitch, 1.3F, canvas.size()};
        canvas.bind();
        renderer.draw(frame);
        frame.terrain.updates.clear();
        return canvas.read();
    }

    render::Renderer renderer;
    render::Canvas canvas{{400, 250}};
    render::Frame frame;
};

std::tuple<glm::dvec3, float, float> random_view(const Plot& plot, std::mt19937& random, int number) {
    const auto between = [&](float low, float high) { return std::uniform_real_distribution(low, high)(random); };
    glm::dvec3 eye;
    do
        eye = {between(-16, 31), between(-7, 31), between(-16, 31)};
    while (plot.map.node(world::node_around(eye)).content != air);
    // A player's head keeps its distance, so that no wall is cut by the near plane.
    eye = glm::round(eye) + glm::clamp(eye - glm::round(eye), -0.25, 0.25);
    // Level views along an axis have exactly horizontal edges.
    return {eye, number == 0 ? 0 : between(0, 7), number < 2 ? 0 : between(-1.5F, 1.5F)};
}

TEST(Culling, ByQuadDrawsLessAndChangesNoPicture) {
    check_property(
        [](unsigned seed) {
            const mesh::Options options{.waving_plants = seed % 2 == 0};
            Plot plot;
            plot.scatter(glm::ivec3(-16), glm::ivec3(31),
                         {dirt, stone, painted, leaves, grass, stair, statue, water_flow, air}, seed);
            plot.fill({-16, -9, -16}, {31, -8, 31}, dirt);
            Studio studio(options);
            Redraw coarse(studio, plot, render::Culling::by_block, options);
            Redraw fine(studio, plot, render::Culling::by_quad, options);
            std::mt19937 random(seed);
            std::size_t saved = 0;
            for (int view = 0; view < 6; ++view) {
                const auto [eye, yaw, pitch] = random_view(plot, random, view);
                RC_ASSERT(differing_pixels(coarse.from(eye, yaw, pitch), fine.from(eye, yaw, pitch), 0) <= 2);
                saved += coarse.renderer.counters().quads - fine.renderer.counters().quads;
            }
            RC_ASSERT(saved > 1000U);
        },
        8);
}

TEST(Culling, ByPixelGivesGlsPictureButForEdgesAndRounding) {
    check_property(
        [](unsigned seed) {
            const mesh::Options options{.lighting_style =
                                            seed % 2 ? mesh::LightingStyle::warm : mesh::LightingStyle::luanti};
            Plot plot;
            plot.scatter(glm::ivec3(-16), glm::ivec3(31),
                         {dirt, stone, painted, leaves, grass, stair, statue, water_flow, air}, seed);
            plot.fill({-16, -9, -16}, {31, -8, 31}, dirt);
            Studio studio(options);
            studio.viewpoint.view.range = 40;
            Redraw plain(studio, plot, render::Culling::by_quad, options);
            Redraw quick(studio, plot, render::Culling::by_pixel, options);
            std::mt19937 random(seed);
            for (int view = 0; view < 6; ++view) {
                const auto [eye, yaw, pitch] = random_view(plot, random, view);
                const media::Image expected = plain.from(eye, yaw, pitch);
                RC_ASSERT(differing_pixels(expected, quick.from(eye, yaw, pitch), 3) <=
                          std::ssize(expected.pixels) / 500);
            }
        },
        8);
}

TEST(Culling, AWallFillsTheRowsBelowItsTop) {
    Plot plot;
    plot.fill({0, 0, 8}, {15, 7, 8}, dirt);
    mesh::Mesher mesher(appearance_of(test_nodes(), {}));
    const auto outlines = mesh::outlines_of(mesher.build({}, plot.map.neighborhood({})), {});
    const auto filled_rows = [&](glm::dvec3 eye) {
        const render::Camera camera{eye, 0, 0, 1.3F, {400, 250}};
        mesh::QuadCuller culler;
        culler.begin_frame(camera.world_clip_from_relative(), camera.viewport, INFINITY);
        culler.begin_block(-eye);
        std::vector<std::uint32_t> shown;
        culler.select(outlines, 0, shown);
        return culler.filled_rows();
    };
    EXPECT_EQ(filled_rows({8, 4, 6}), 250);
    EXPECT_NEAR(filled_rows({8, 7.5, 6}), 125, 1) << "The top is level with the eye";
    EXPECT_EQ(filled_rows({15, 4, 6}), 0) << "The wall's end is in view";
}

TEST(Culling, NoSkyShowsBetweenFacesOfDifferentSizes) {
    Plot plot;
    plot.fill({-16, 0, -16}, {31, 0, 31}, dirt);
    world::for_each_position({-16, 0, -16}, {31, 0, 31}, [&](glm::ivec3 cell) {
        if ((cell.x * 7 + cell.z * 13) % 11 == 0)
            plot.put(cell, stone);
    });
    Studio studio;
    studio.viewpoint.view.fog = false;
    for (const render::Culling culling : {render::Culling::by_block, render::Culling::by_pixel}) {
        Redraw floor(studio, plot, culling);
        int cracks = 0;
        for (int view = 0; view < 40; ++view)
            for (const media::Pixel& pixel :
                 floor.from({8 + 0.013 * view, 2 + 0.25 * view, 8}, 0.37F * view, 1.45F).pixels)
                cracks += pixel.b > pixel.r + 60;
        EXPECT_EQ(cracks, 0);
    }
}

} // namespace
} // namespace welkin::game
