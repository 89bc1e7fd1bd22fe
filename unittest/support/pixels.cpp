#include "support/pixels.h"

#include "support/window.h"

#include <fmt/core.h>

#include <cmath>

namespace welkin::test {

platform::Window& shared_window() {
    static platform::Window window({.size = {16, 16}, .offscreen = true});
    return window;
}

void require_gl() {
    shared_window();
}

testing::AssertionResult is_color(media::Pixel actual, glm::vec3 expected, float tolerance) {
    for (int channel = 0; channel < 3; ++channel)
        if (std::abs(static_cast<float>(actual[channel]) - expected[channel]) > tolerance)
            return testing::AssertionFailure() << fmt::format("the pixel is {} {} {}, not {} {} {}", actual.r, actual.g,
                                                              actual.b, expected.r, expected.g, expected.b);
    return testing::AssertionSuccess();
}

} // namespace welkin::test
