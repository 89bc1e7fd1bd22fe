#pragma once

#include <span>
#include <string>
#include <vector>

namespace welkin::test {

constexpr int tone_rate = 22050;
constexpr float tone_amplitude = 0.5F;

struct Tone {
    int hertz = 440;
    double seconds = 1;
};

/// An Ogg Vorbis file of sine tones, one after another. Only the first channel has them.
std::string ogg_file(const std::vector<Tone>& tones, int channels = 1, int rate = tone_rate);

/// The amplitude of one frequency in samples at `tone_rate`, as a share of `tone_amplitude`.
float strength(std::span<const float> samples, int hertz);

} // namespace welkin::test
