#pragma once

#include "media/image.h"

#include <glm/vec3.hpp>
#include <gtest/gtest.h>

namespace welkin::test {

/// Makes an offscreen GL context current for the rest of the process.
void require_gl();

/// For EXPECT_TRUE: red, green and blue are each within `tolerance` of `expected`, in 0..255.
testing::AssertionResult is_color(media::Pixel actual, glm::vec3 expected, float tolerance = 1.5F);

inline media::Pixel center_of(const media::Image& image) {
    return image.at(image.size.x / 2, image.size.y / 2);
}

} // namespace welkin::test
