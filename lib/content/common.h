#pragma once

#include "wire/reader.h"

#include <glm/ext/vector_uint4_sized.hpp>

#include <string>
#include <vector>

/// Parts that node and item definitions share.
namespace welkin::content {

/// Red, green, blue, alpha.
using Color = glm::u8vec4;
constexpr Color white{255, 255, 255, 255};
Color read_argb(wire::Reader& in);

class Groups {
public:
    Groups() = default;
    Groups(std::initializer_list<std::pair<std::string, int>> ratings) : ratings_(ratings) {}
    explicit Groups(std::vector<std::pair<std::string, int>> ratings) : ratings_(std::move(ratings)) {}
    explicit Groups(wire::Reader& in);

    /// 0 for a group that it isn't in.
    int operator[](std::string_view name) const;

private:
    std::vector<std::pair<std::string, int>> ratings_;
};

struct Sound {
    std::string name;
    float gain = 1;
    float pitch = 1;
    float fade = 0;
};
Sound read_sound(wire::Reader& in);

/// How an image is cut into frames. The numbers are as sent, and may be zero or negative.
struct Animation {
    enum class Kind : std::uint8_t { none, vertical_strip, sheet } kind = Kind::none;
    glm::ivec2 shape{}; ///< A strip's frame aspect, or a sheet's frames across and down.
    float seconds = 0;  ///< A strip's whole length, or a sheet's time per frame.
};
Animation read_animation(wire::Reader& in);

/// A value from a newer server than we know becomes `fallback`.
template <typename Enum>
Enum read_enum(wire::Reader& in, Enum last, Enum fallback = {}) {
    const std::uint8_t value = in.u8();
    return value <= static_cast<std::uint8_t>(last) ? static_cast<Enum>(value) : fallback;
}

} // namespace welkin::content
