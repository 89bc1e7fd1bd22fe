#pragma once

#include "wire/reader.h"

#include <string>

namespace welkin::wire {

// Each inflates the one stream at the start of `bytes`, and ignores what follows it.
// Damage, or output longer than `limit` bytes, throws FormatError.
std::string inflate_zlib(std::string_view bytes, std::size_t limit);
std::string inflate_zstd(std::string_view bytes, std::size_t limit);
/// As inflate_zlib, and leaves `in` at the end of the stream.
std::string read_zlib(Reader& in, std::size_t limit);

std::string deflate_zlib(std::string_view bytes);
std::string deflate_zstd(std::string_view bytes);

} // namespace welkin::wire
