#include "sound/decoder.h"

#include "wire/format_error.h"

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <fmt/core.h>
#include <vorbis/vorbisfile.h>

#include <algorithm>
#include <bit>

namespace welkin::sound {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t max_file_bytes = 64 << 20;
constexpr int max_rate = 192'000;
constexpr int max_hours = 4;
/// libvorbisfile recurses once for each stream of a chain, and keeps the tables of all.
constexpr int max_streams = 16;

void check_size(std::string_view file) {
    if (file.size() > max_file_bytes)
        throw wire::FormatError(fmt::format("it is larger than {} MiB", max_file_bytes >> 20));
    constexpr std::string_view page = "OggS\0"sv;
    constexpr char starts_a_stream = 2;
    int streams = 0;
    for (std::size_t at = 0; (at = file.find(page, at)) != file.npos && (at += page.size()) < file.size();)
        if (file[at] & starts_a_stream && ++streams > max_streams)
            throw wire::FormatError(fmt::format("it has more than {} streams", max_streams));
}

Format checked_format(OggVorbis_File& vorbis) {
    const vorbis_info& first = *ov_info(&vorbis, 0);
    if (first.channels > 2)
        throw wire::FormatError("it is neither mono nor stereo");
    if (first.rate > max_rate)
        throw wire::FormatError(fmt::format("its sample rate is above {} Hz", max_rate));
    for (int index = 1; index < ov_streams(&vorbis); ++index)
        if (const vorbis_info& other = *ov_info(&vorbis, index);
            other.channels != first.channels || other.rate != first.rate)
            throw wire::FormatError("its channels or sample rate change on the way");
    if (ov_time_total(&vorbis, -1) > max_hours * 3600)
        throw wire::FormatError(fmt::format("it is longer than {} hours", max_hours));
    return {first.channels, static_cast<int>(first.rate), ov_pcm_total(&vorbis, -1)};
}

} // namespace

/// Not a FILE from fmemopen, which would copy everything once more.
struct Decoder::Stream {
    std::shared_ptr<const std::string> file;
    std::int64_t offset = 0;
    OggVorbis_File vorbis{};

    ~Stream() { ov_clear(&vorbis); }

    static std::size_t read(void* out, std::size_t, std::size_t bytes, void* stream) {
        auto& self = *static_cast<Stream*>(stream);
        const std::size_t count = self.file->copy(static_cast<char*>(out), bytes, self.offset);
        self.offset += static_cast<std::int64_t>(count);
        return count;
    }

    static int seek(void* stream, ogg_int64_t distance, int origin) {
        auto& self = *static_cast<Stream*>(stream);
        const std::int64_t size = std::ssize(*self.file);
        const std::int64_t from = origin == SEEK_SET ? 0 : origin == SEEK_CUR ? self.offset : size;
        self.offset = std::clamp<std::int64_t>(from + distance, 0, size);
        return 0;
    }

    static long tell(void* stream) { return static_cast<Stream*>(stream)->offset; }
};

Decoder::Decoder(std::shared_ptr<const std::string> file) : stream_(std::make_unique<Stream>()) {
    check_size(*file);
    stream_->file = std::move(file);
    const ov_callbacks callbacks{Stream::read, Stream::seek, nullptr, Stream::tell};
    if (ov_open_callbacks(stream_.get(), &stream_->vorbis, nullptr, 0, callbacks) != 0)
        throw wire::FormatError("it is not Ogg Vorbis, or is damaged");
    format_ = checked_format(stream_->vorbis);
}

Decoder::~Decoder() = default;

void Decoder::seek(std::int64_t frame) {
    if (frame != ov_pcm_tell(&stream_->vorbis) && ov_pcm_seek(&stream_->vorbis, frame) != 0)
        throw wire::FormatError("it is damaged");
}

std::size_t Decoder::read(std::span<std::int16_t> samples) {
    constexpr bool big_endian = std::endian::native == std::endian::big;
    std::span<std::int16_t> room = samples;
    while (!room.empty()) {
        const long bytes = ov_read(&stream_->vorbis, reinterpret_cast<char*>(room.data()),
                                   static_cast<int>(room.size_bytes()), big_endian, sizeof room[0], true, nullptr);
        if (bytes == 0)
            break;
        if (bytes > 0)
            room = room.subspan(bytes / sizeof room[0]);
        else if (bytes != OV_HOLE) // Which only skips a bad page.
            throw wire::FormatError("it is damaged");
    }
    return samples.size() - room.size();
}

} // namespace welkin::sound
