#include "stage.h"

#include <fmt/core.h>

namespace welkin {
namespace {

class Fades : public test::SkyStage {
protected:
    /// A backdrop that the planner can't fold, with two colours so that clamping differs between its halves.
    void show_backdrop(const std::string& calls) {
        show_only("add(1, {visual = 'sprite', size = 2, textures = {'halves.png'}}) " + calls);
    }

    void SetUp() override {
        add_image("halves.png", {{0x2060e0ff, 0xe0c020ff}});
        add_image("veil.png", {{0xff8040c0, 0x00ff0000}, {0x4080ff40, 0xffffffff}});
    }

    static int pixels_off(const media::Image& actual, const std::vector<std::pair<media::Image, float>>& shares) {
        int off = 0;
        for (std::size_t index = 0; index < actual.pixels.size(); ++index) {
            glm::vec3 expected(0);
            for (const auto& [image, share] : shares)
                expected += glm::vec3(image.pixels[index]) * share;
            off += !test::is_color(actual.pixels[index], expected, 2.5F);
        }
        return off;
    }
};

TEST_F(Fades, AnyLayerFadesToAnyOtherAsAMixOfTheirPictures) {
    const std::vector<std::string> layers{
        "nil",
        "{visual = 'flat', color = '#c02040'}",
        "{visual = 'flat', color = '#20ff4080', blending = 'multiply'}",
        "{visual = 'flat', color = '#c0c0c0', blending = 'additive'}",
        "{visual = 'box', textures = six'veil.png', blending = 'opaque'}",
        "{visual = 'box', textures = six'veil.png'}",
        "{visual = 'gradient', textures = {'halves.png'}, blending = 'subtract'}",
        "{visual = 'sprite', textures = {'veil.png'}, size = 0.6, blending = 'screen'}",
        "{visual = 'sprite', textures = {'halves.png', 'veil.png'}, size = 0.5, angle = V(0.3, 0.4, 0)}",
        "{visual = 'stars', size = 0.2, seed = 3, count = 200, color = '#ffffff80'}"};
    const auto change = [](const std::string& layer, int fade) {
        return layer == "nil" ? fmt::format("remove(2, {}) ", fade) : fmt::format("replace(2, {}, {}) ", layer, fade);
    };
    std::vector<media::Image> alone;
    for (const std::string& layer : layers) {
        show_backdrop(change(layer, 0));
        alone.push_back(picture(10));
    }
    for (std::size_t from = 0; from < layers.size(); ++from) {
        for (std::size_t to = 0; to < layers.size(); ++to) {
            show_backdrop(change(layers[from], 0) + change(layers[to], 4));
            advance(1);
            EXPECT_EQ(pixels_off(picture(10), {{alone[from], 0.75F}, {alone[to], 0.25F}}), 0)
                << layers[from] << " to " << layers[to];

            const std::size_t third = (from + 2 * to + 1) % layers.size();
            send(change(layers[third], 2));
            advance(1);
            EXPECT_EQ(pixels_off(picture(10), {{alone[from], 0.375F}, {alone[to], 0.125F}, {alone[third], 0.5F}}), 0)
                << layers[from] << " to " << layers[to] << ", interrupted by " << layers[third];
            advance(1);
            EXPECT_EQ(pixels_off(picture(10), {{alone[third], 1.0F}}), 0);
        }
    }
}

TEST_F(Fades, NothingShowsBetweenTwoOpaqueSkiesEvenAtOtherDepths) {
    show_backdrop("add(2, {visual = 'flat', color = '#ff0000'}) "
                  "replace(2, {visual = 'box', depth = 50, textures = six(fill'#0000ff')}, 2)");
    advance(1);
    EXPECT_COLOR(at(0.5), 127.5, 0, 127.5);
}

TEST_F(Fades, ALayerThatFadesPastAnotherIsAMixOfBothOrders) {
    const std::string middle = "add(3, {visual = 'sprite', textures = {'veil.png'}, fog = '#00ff0080'}) ";
    const std::string behind = "replace(2, {visual = 'flat', color = '#ff0000', fog = true}) ";
    const std::string ahead = "replace(2, {visual = 'flat', color = '#0000ff', fog = true, depth = 4}, ";
    show_backdrop(middle + behind);
    const media::Image before = picture();
    show_backdrop(middle + ahead + "0)");
    const media::Image after = picture();

    show_backdrop(middle + behind + ahead + "4)");
    const glm::vec3 fog = advance(1).lighting.fog;
    EXPECT_EQ(pixels_off(picture(), {{before, 0.75F}, {after, 0.25F}}), 0);
    EXPECT_COLOR(media::Pixel(fog * 255.0F, 255), 0.75 * 127, 0.75 * 128, 0.25 * 255);
}

TEST_F(Fades, OverAFlatBackdropTheyCostNoPass) {
    show_only(R"(add(1, {visual = "flat", color = "#c0c0c0"})
                 add(2, {visual = "flat", color = "#ff2000", blending = "additive"}, 2))");
    EXPECT_TRUE(advance(1).draws.empty());
    EXPECT_COLOR(at(), 223.5, 208, 192);
}

} // namespace
} // namespace welkin
