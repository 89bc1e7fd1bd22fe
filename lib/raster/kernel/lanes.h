#pragma once

#include <glm/vec3.hpp>

#include <cstdint>
#include <cstring>
#ifdef __AVX2__
#include <immintrin.h>
#endif

namespace welkin::raster {

// Eight pixels or eight facets. A comparison gives Ints that are -1 where it holds.
using Floats = float __attribute__((vector_size(32)));
using Ints = std::int32_t __attribute__((vector_size(32)));
using Words = std::uint32_t __attribute__((vector_size(32)));
using Halves = std::int16_t __attribute__((vector_size(32)));

inline Floats all(float value) {
    return value - Floats{};
}

template <typename Lanes>
Lanes min(Lanes a, Lanes b) {
    return a < b ? a : b;
}

template <typename Lanes>
Lanes max(Lanes a, Lanes b) {
    return a > b ? a : b;
}

#ifdef __AVX2__
inline Floats min(Floats a, Floats b) {
    return _mm256_min_ps(a, b);
}
inline Floats max(Floats a, Floats b) {
    return _mm256_max_ps(a, b);
}
inline Floats floor(Floats value) {
    return _mm256_floor_ps(value);
}
inline Floats sqrt(Floats value) {
    return _mm256_sqrt_ps(value);
}
/// The sign of each lane.
inline unsigned bits(Ints mask) {
    return _mm256_movemask_ps(Floats(mask));
}
inline Floats widened(const std::int16_t* eight) {
    return _mm256_cvtepi32_ps(_mm256_cvtepi16_epi32(_mm_loadu_si128(reinterpret_cast<const __m128i*>(eight))));
}
inline Floats widened(const std::uint8_t* four) {
    return _mm256_cvtepi32_ps(_mm256_cvtepu8_epi32(_mm_loadu_si32(four)));
}
inline Ints gather(const void* words, Ints indices) {
    return Ints(_mm256_i32gather_epi32(static_cast<const int*>(words), __m256i(indices), 4));
}
/// `factors` are in 1/32768.
inline Halves scaled(Halves values, Halves factors) {
    return Halves(_mm256_mulhrs_epi16(__m256i(values), __m256i(factors)));
}
#else
inline Halves scaled(Halves values, Halves factors) {
    for (int half = 0; half < 16; ++half)
        values[half] = static_cast<std::int16_t>((values[half] * factors[half] + 0x4000) >> 15);
    return values;
}
template <typename Lanes, typename Each>
Lanes by_lane(Each each) {
    return Lanes{each(0), each(1), each(2), each(3), each(4), each(5), each(6), each(7)};
}
inline Floats floor(Floats value) {
    return by_lane<Floats>([&](int lane) { return __builtin_floorf(value[lane]); });
}
inline Floats sqrt(Floats value) {
    return by_lane<Floats>([&](int lane) { return __builtin_sqrtf(value[lane]); });
}
inline unsigned bits(Ints mask) {
    const Ints each = (mask < 0) & Ints{1, 2, 4, 8, 16, 32, 64, 128};
    return each[0] | each[1] | each[2] | each[3] | each[4] | each[5] | each[6] | each[7];
}
inline Floats widened(const std::int16_t* eight) {
    return by_lane<Floats>([&](int lane) { return static_cast<float>(eight[lane]); });
}
inline Floats widened(const std::uint8_t* four) {
    return by_lane<Floats>([&](int lane) { return static_cast<float>(four[lane % 4]); });
}
inline Ints gather(const void* words, Ints indices) {
    return by_lane<Ints>([&](int lane) { return static_cast<const int*>(words)[indices[lane]]; });
}
#endif

inline Floats widened(const float* eight) {
    Floats value;
    std::memcpy(&value, eight, sizeof value);
    return value;
}

/// What isn't a number becomes `low`.
inline Floats clamp(Floats value, float low, float high) {
    return min(max(value, all(low)), all(high));
}

/// For `scaled`, from a share of 0 to 1.
inline Ints factor(Floats share) {
    return __builtin_convertvector(clamp(share * 32768, 0, 32767), Ints);
}

inline Halves twice(Ints factors) {
    return Halves(factors << 16 | factors);
}

inline Floats abs(Floats value) {
    return Floats(Ints(value) & 0x7fffffff);
}

inline Ints truncated(Floats value) {
    return __builtin_convertvector(value, Ints);
}

inline Floats as_floats(Ints value) {
    return __builtin_convertvector(value, Floats);
}

/// Eight points or colours.
struct Triple {
    Floats x, y, z;

    Triple operator+(const Triple& other) const { return {x + other.x, y + other.y, z + other.z}; }
    Triple operator-(const Triple& other) const { return {x - other.x, y - other.y, z - other.z}; }
    Triple operator*(const Triple& other) const { return {x * other.x, y * other.y, z * other.z}; }
    Triple operator*(Floats factor) const { return {x * factor, y * factor, z * factor}; }
};

inline Triple all(glm::vec3 value) {
    return {all(value.x), all(value.y), all(value.z)};
}

inline Floats dot(const Triple& a, const Triple& b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

inline Triple cross(const Triple& a, const Triple& b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

} // namespace welkin::raster
