#include "testsound/tones.h"

#include <vorbis/vorbisenc.h>

#include <algorithm>
#include <complex>
#include <numbers>

namespace welkin::test {
namespace {

double phase(std::size_t frame, int hertz, int rate) {
    return 2 * std::numbers::pi * hertz * static_cast<double>(frame) / rate;
}

class Encoder {
public:
    Encoder(int channels, int rate) {
        static int serial = 0; // Streams that are joined into one file need numbers of their own.
        vorbis_info_init(&info_);
        vorbis_encode_init_vbr(&info_, channels, rate, 0.8F);
        vorbis_analysis_init(&state_, &info_);
        vorbis_block_init(&state_, &block_);
        ogg_stream_init(&stream_, ++serial);
        vorbis_comment comment{};
        ogg_packet headers[3];
        vorbis_analysis_headerout(&state_, &comment, &headers[0], &headers[1], &headers[2]);
        for (ogg_packet& header : headers)
            ogg_stream_packetin(&stream_, &header);
        write_pages();
    }
    ~Encoder() {
        ogg_stream_clear(&stream_);
        vorbis_block_clear(&block_);
        vorbis_dsp_clear(&state_);
        vorbis_info_clear(&info_);
    }

    void add(Tone tone) {
        const int frames = static_cast<int>(tone.seconds * static_cast<double>(info_.rate));
        float** channels = vorbis_analysis_buffer(&state_, frames);
        for (int channel = 1; channel < info_.channels; ++channel)
            std::fill_n(channels[channel], frames, 0.0F);
        for (int frame = 0; frame < frames; ++frame)
            channels[0][frame] = tone_amplitude * std::sin(phase(frame, tone.hertz, info_.rate));
        vorbis_analysis_wrote(&state_, frames);
    }

    std::string finish() {
        vorbis_analysis_wrote(&state_, 0);
        while (vorbis_analysis_blockout(&state_, &block_) == 1) {
            ogg_packet packet;
            vorbis_analysis(&block_, &packet);
            ogg_stream_packetin(&stream_, &packet);
        }
        write_pages();
        return file_;
    }

private:
    void write_pages() {
        for (ogg_page page; ogg_stream_flush(&stream_, &page) != 0;)
            file_.append(page.header, page.header + page.header_len).append(page.body, page.body + page.body_len);
    }

    vorbis_info info_;
    vorbis_dsp_state state_;
    vorbis_block block_;
    ogg_stream_state stream_;
    std::string file_;
};

} // namespace

std::string ogg_file(const std::vector<Tone>& tones, int channels, int rate) {
    Encoder encoder(channels, rate);
    for (const Tone& tone : tones)
        encoder.add(tone);
    return encoder.finish();
}

float strength(std::span<const float> samples, int hertz) {
    std::complex<double> sum;
    for (std::size_t frame = 0; frame < samples.size(); ++frame)
        sum += std::polar(1.0, phase(frame, hertz, tone_rate)) * static_cast<double>(samples[frame]);
    return static_cast<float>(2 * std::abs(sum) / static_cast<double>(samples.size()) / tone_amplitude);
}

} // namespace welkin::test
