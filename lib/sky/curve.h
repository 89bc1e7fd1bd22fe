#pragma once

#include <glm/vec4.hpp>

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace welkin::sky {

/// Numbered as in packets.
enum class Input : std::uint8_t {
    nested,
    orbit,
    time_of_day,
    sun_time,
    days,
    age,
    day_night_ratio,
    time_brightness,
    brightness,
    sky_visible,
    underwater,
    height,
    look_yaw,
    look_pitch,
};

/// The present value of every input.
class Readings {
public:
    double& operator[](Input input) { return values_[static_cast<std::size_t>(input)]; }
    double operator[](Input input) const { return values_[static_cast<std::size_t>(input)]; }

private:
    std::array<double, static_cast<std::size_t>(Input::look_pitch) + 1> values_{};
};

/// A number, a pair or a colour, in as many components as it needs.
struct Value {
    glm::vec4 constant{};
    /// An index into the layer's curves, or -1 for the constant.
    int curve = -1;
};

struct Stop {
    double position = 0;
    Value value;
};

enum class Interpolation : std::uint8_t { linear, constant, smooth };

struct Curve {
    Input input = Input::orbit;
    Value by; ///< For Input::nested.
    std::vector<Stop> stops;
    Interpolation interpolation = Interpolation::linear;
    double period = 0;
    float smoothing = 0;
    float step = 0;
    /// A file whose top row the embedder puts in `texels`, if it has the file. They then stand in for the stops.
    std::string texture;
    std::vector<glm::vec4> texels;
    /// A smoothed curve takes over from the one with the same lineage in the layer that it replaces.
    std::uint32_t lineage = 0;
};

/// Samples one layer's curves, in which every curve comes after those that it uses.
class Sampler {
public:
    /// `memory` has an entry for each curve, and holds the results of the smoothed ones between frames.
    Sampler(std::span<const Curve> curves, std::span<glm::vec4> memory, const Readings& readings)
        : curves_(curves), memory_(memory), readings_(readings) {}

    /// Moves one smoothed curve on. Infinite seconds take it all the way.
    void ease(std::size_t curve, double seconds);

    glm::vec4 operator()(const Value& value) const { return value.curve < 0 ? value.constant : result(value.curve); }

private:
    glm::vec4 result(std::size_t curve) const;
    glm::vec4 target(const Curve& curve) const;

    std::span<const Curve> curves_;
    std::span<glm::vec4> memory_;
    const Readings& readings_;
};

/// x mod period, never negative.
double wrap(double x, double period);

} // namespace welkin::sky
