#include "wire/compression.h"

#include <fmt/core.h>
#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

#include <algorithm>
#include <memory>
#include <span>

namespace welkin::wire {
namespace {

struct Progress {
    std::size_t written;
    bool finished;
};

/// Calls `step` with more and more room until it finishes the stream.
template <typename Step>
std::string inflate_with(std::size_t limit, Step step) {
    constexpr std::size_t first_size = 20'000; // A typical map block fits.
    std::string output;
    for (std::size_t size = 0;;) {
        output.resize(std::min(std::max(first_size, size * 2), limit + 1));
        const Progress progress = step(std::span(output).subspan(size));
        size += progress.written;
        if (size > limit)
            throw FormatError(fmt::format("compressed data inflates past the limit of {} bytes", limit));
        if (progress.finished) {
            output.resize(size);
            return output;
        }
        if (size < output.size())
            throw FormatError("compressed data is cut short");
    }
}

} // namespace

std::string inflate_zlib(std::string_view bytes, std::size_t limit) {
    Reader in(bytes);
    return read_zlib(in, limit);
}

std::string read_zlib(Reader& in, std::size_t limit) {
    const std::string_view bytes = Reader(in).rest();
    z_stream stream{};
    if (inflateInit(&stream) != Z_OK)
        throw std::bad_alloc();
    const std::unique_ptr<z_stream, decltype(&inflateEnd)> owner(&stream, inflateEnd);
    stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
    stream.avail_in = bytes.size();
    std::string output = inflate_with(limit, [&](std::span<char> room) {
        stream.next_out = reinterpret_cast<Bytef*>(room.data());
        stream.avail_out = room.size();
        const int status = inflate(&stream, Z_NO_FLUSH);
        if (status != Z_OK && status != Z_STREAM_END && status != Z_BUF_ERROR)
            throw FormatError(fmt::format("zlib data is damaged: {}", zError(status)));
        return Progress{room.size() - stream.avail_out, status == Z_STREAM_END};
    });
    in.skip(stream.total_in);
    return output;
}

std::string inflate_zstd(std::string_view bytes, std::size_t limit) {
    // Setting up a context costs more than inflating a map block, so each thread keeps one.
    thread_local const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context(ZSTD_createDCtx(), ZSTD_freeDCtx);
    ZSTD_DCtx_reset(context.get(), ZSTD_reset_session_only);
    ZSTD_inBuffer input{bytes.data(), bytes.size(), 0};
    return inflate_with(limit, [&](std::span<char> room) {
        ZSTD_outBuffer output{room.data(), room.size(), 0};
        const std::size_t status = ZSTD_decompressStream(context.get(), &output, &input);
        if (ZSTD_isError(status))
            throw FormatError(fmt::format("zstd data is damaged: {}", ZSTD_getErrorName(status)));
        return Progress{output.pos, status == 0};
    });
}

std::string deflate_zlib(std::string_view bytes) {
    uLongf size = compressBound(bytes.size());
    std::string output(size, '\0');
    compress(reinterpret_cast<Bytef*>(output.data()), &size, reinterpret_cast<const Bytef*>(bytes.data()),
             bytes.size());
    output.resize(size);
    return output;
}

std::string deflate_zstd(std::string_view bytes) {
    std::string output(ZSTD_compressBound(bytes.size()), '\0');
    output.resize(ZSTD_compress(output.data(), output.size(), bytes.data(), bytes.size(), ZSTD_CLEVEL_DEFAULT));
    return output;
}

} // namespace welkin::wire
