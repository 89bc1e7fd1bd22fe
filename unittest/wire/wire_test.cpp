#include "wire/compression.h"
#include "wire/digest.h"
#include "wire/writer.h"

#include "support/property.h"

#include <cmath>

namespace welkin::wire {
namespace {

TEST(Wire, WritesBigEndian) {
    EXPECT_EQ(Writer().u16(0x0102).s32(-2).f32(1).string16("a").take(),
              std::string("\x01\x02\xff\xff\xff\xfe\x3f\x80\0\0\0\1a", 13));
}

TEST(Wire, ReadsWhatWasWritten) {
    test::check_property([](std::uint64_t large, std::int16_t small, const std::string& text) {
        const std::string bytes = Writer().u64(large).string32(text).s16(small).f64(small / 3.0).take();
        Reader reader(bytes);
        RC_ASSERT(reader.u64() == large);
        RC_ASSERT(std::string(reader.string32()) == text);
        RC_ASSERT(reader.s16() == small);
        RC_ASSERT(reader.f64() == small / 3.0);
        RC_ASSERT(reader.at_end());
    });
}

TEST(Wire, RefusesShortDataAndNonFiniteNumbers) {
    EXPECT_THROW(Reader("abc").u32(), FormatError);
    EXPECT_THROW(Reader("\xff\xffshort").string16(), FormatError);
    EXPECT_THROW(Reader(Writer().f32(NAN).take()).f32(), FormatError);
    EXPECT_THROW(Reader(Writer().f64(INFINITY).take()).f64(), FormatError);
}

TEST(Compression, RoundTripsAndIgnoresWhatFollows) {
    test::check_property([](const std::string& piece) {
        std::string bytes;
        for (int copies = *rc::gen::inRange(0, 2000); copies > 0; --copies)
            bytes += piece;
        RC_ASSERT(inflate_zlib(deflate_zlib(bytes) + "tail", bytes.size()) == bytes);
        RC_ASSERT(inflate_zstd(deflate_zstd(bytes) + "tail", bytes.size()) == bytes);
    });
}

TEST(Compression, RefusesBombsAndDamage) {
    const std::string large(1'000'000, 'x');
    EXPECT_THROW(inflate_zlib(deflate_zlib(large), large.size() - 1), FormatError);
    EXPECT_THROW(inflate_zstd(deflate_zstd(large), large.size() - 1), FormatError);
    EXPECT_THROW(inflate_zlib(deflate_zlib(large).substr(0, 20), large.size()), FormatError);
    EXPECT_THROW(inflate_zstd(deflate_zstd(large).substr(0, 20), large.size()), FormatError);
    EXPECT_THROW(inflate_zlib("not compressed", 100), FormatError);
    EXPECT_THROW(inflate_zstd("not compressed", 100), FormatError);
}

TEST(Digest, MatchesPublishedVectors) {
    EXPECT_EQ(encode_base64(sha1("abc")), "qZk+NkcGgWq6PiVxeFDCbJzQ2J0=");
    EXPECT_EQ(encode_base64(sha256("abc")), "ungWv48Bz+pBQUDeXa4iI7ADYaOWF3qctBD/YfIAFa0=");
}

TEST(Digest, Base64RoundTripsWithAndWithoutPadding) {
    test::check_property([](const std::string& bytes) {
        const std::string text = encode_base64(bytes);
        RC_ASSERT(decode_base64(text) == bytes);
        RC_ASSERT(decode_base64(text.substr(0, text.find('='))) == bytes);
    });
    EXPECT_THROW(decode_base64("a*bc"), FormatError);
}

} // namespace
} // namespace welkin::wire
