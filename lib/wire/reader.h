#pragma once

#include "wire/format_error.h"

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <cstdint>
#include <string_view>

namespace welkin::wire {

/// Reads big-endian values from bytes that outlive it. Reading past the end, or a number that
/// isn't finite, throws FormatError.
class Reader {
public:
    explicit Reader(std::string_view bytes) : rest_(bytes) {}

    std::uint8_t u8() { return integer<std::uint8_t>(); }
    std::uint16_t u16() { return integer<std::uint16_t>(); }
    std::uint32_t u32() { return integer<std::uint32_t>(); }
    std::uint64_t u64() { return integer<std::uint64_t>(); }
    std::int16_t s16() { return static_cast<std::int16_t>(u16()); }
    std::int32_t s32() { return static_cast<std::int32_t>(u32()); }
    bool boolean() { return u8() != 0; }
    float f32();
    double f64();

    glm::vec2 vec2() { return {f32(), f32()}; }
    glm::vec3 vec3() { return {f32(), f32(), f32()}; }
    glm::ivec3 vec3_s16() { return {s16(), s16(), s16()}; }

    std::string_view bytes(std::size_t count) {
        if (count > rest_.size())
            throw_truncated(count);
        const std::string_view taken = rest_.substr(0, count);
        rest_.remove_prefix(count);
        return taken;
    }
    void skip(std::size_t count) { bytes(count); }
    std::string_view string16() { return bytes(u16()); }
    std::string_view string32() { return bytes(u32()); }
    std::string_view rest() { return bytes(rest_.size()); }

    std::size_t remaining() const { return rest_.size(); }
    bool at_end() const { return rest_.empty(); }

private:
    template <typename Unsigned>
    Unsigned integer() {
        Unsigned value = 0;
        for (const char byte : bytes(sizeof(Unsigned)))
            value = static_cast<Unsigned>(value << 8 | static_cast<std::uint8_t>(byte));
        return value;
    }
    [[noreturn]] void throw_truncated(std::size_t wanted) const;

    std::string_view rest_;
};

} // namespace welkin::wire
