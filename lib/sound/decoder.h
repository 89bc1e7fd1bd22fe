#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>

namespace welkin::sound {

struct Format {
    int channels = 1;
    int rate = 0;
    /// A frame is one sample of each channel.
    std::int64_t frames = 0;

    double seconds() const { return static_cast<double>(frames) / rate; }
};

/// Reads an Ogg Vorbis file from memory, as interleaved samples. Any call may throw wire::FormatError.
class Decoder {
public:
    explicit Decoder(std::shared_ptr<const std::string> file);
    ~Decoder();

    /// Its length is what the file claims. Reading may end sooner.
    const Format& format() const { return format_; }
    void seek(std::int64_t frame);
    /// Gives the number of samples, which is short only at the end.
    std::size_t read(std::span<std::int16_t> samples);

private:
    struct Stream;
    std::unique_ptr<Stream> stream_;
    Format format_;
};

} // namespace welkin::sound
