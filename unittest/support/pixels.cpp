#include "support/pixels.h"

#include "platform/window.h"

#include <fmt/core.h>

#include <cmath>

namespace welkin::test {

void require_gl() {
    static const platform::Window window({.size = {16, 16}, .offscreen = true});
}

testing::AssertionResult is_color(media::Pixel actual, glm::vec3 expected, float tolerance) {
    for (int channel = 0; channel < 3; ++channel)
        if (std::abs(static_cast<float>(actual[channel]) - expected[channel]) > tolerance)
            return testing::AssertionFailure() << fmt::format("the pixel is {} {} {}, not {} {} {}", actual.r, actual.g,
                                                              actual.b, expected.r, expected.g, expected.b);
    return testing::AssertionSuccess();
}

} // namespace welkin::test
