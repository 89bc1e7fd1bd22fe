#include "settings/topics/color.h"

#include <fmt/core.h>
#include <glm/common.hpp>
#include <glm/vec3.hpp>

#include <cstdio>

namespace welkin::settings {

void describe_color(Fields& fields, Fields::Name name, glm::u8vec3& color) {
    std::string text = fmt::format("({},{},{})", color.r, color.g, color.b);
    fields.text(name, text);
    glm::ivec3 read{};
    if (std::sscanf(text.c_str(), " (%4d ,%4d ,%4d", &read.r, &read.g, &read.b) == 3) // NOLINT(cert-err34-c)
        color = glm::clamp(read, 0, 255);
}

} // namespace welkin::settings
