#pragma once

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <bit>
#include <cassert>
#include <cstdint>
#include <limits>
#include <string>
#include <string_view>
#include <utility>

namespace welkin::wire {

/// Builds what Reader reads. Calls chain.
class Writer {
public:
    Writer& u8(std::uint8_t value) { return integer(value); }
    Writer& u16(std::uint16_t value) { return integer(value); }
    Writer& u32(std::uint32_t value) { return integer(value); }
    Writer& u64(std::uint64_t value) { return integer(value); }
    Writer& s16(std::int16_t value) { return u16(static_cast<std::uint16_t>(value)); }
    Writer& s32(std::int32_t value) { return u32(static_cast<std::uint32_t>(value)); }
    Writer& boolean(bool value) { return u8(value ? 1 : 0); }
    Writer& f32(float value) { return u32(std::bit_cast<std::uint32_t>(value)); }
    Writer& f64(double value) { return u64(std::bit_cast<std::uint64_t>(value)); }

    Writer& vec2(glm::vec2 value) { return f32(value.x).f32(value.y); }
    Writer& vec3(glm::vec3 value) { return f32(value.x).f32(value.y).f32(value.z); }
    Writer& vec3_s16(glm::ivec3 value) { return s16(value.x).s16(value.y).s16(value.z); }

    Writer& bytes(std::string_view data) {
        bytes_ += data;
        return *this;
    }
    Writer& string16(std::string_view text) { return sized<std::uint16_t>(text); }
    Writer& string32(std::string_view text) { return sized<std::uint32_t>(text); }

    std::string take() { return std::move(bytes_); }

private:
    template <typename Unsigned>
    Writer& integer(Unsigned value) {
        for (int shift = 8 * (sizeof(Unsigned) - 1); shift >= 0; shift -= 8)
            bytes_ += static_cast<char>(value >> shift);
        return *this;
    }
    template <typename Length>
    Writer& sized(std::string_view text) {
        assert(text.size() <= std::numeric_limits<Length>::max());
        return integer(static_cast<Length>(text.size())).bytes(text);
    }

    std::string bytes_;
};

} // namespace welkin::wire
