#include "net/utf16.h"

#include <iconv.h>

namespace welkin::net {
namespace {

std::string convert(const char* to, const char* from, std::string input) {
    std::string output(input.size() * 2, '\0');
    char* in = input.data();
    char* out = output.data();
    std::size_t in_left = input.size();
    std::size_t out_left = output.size();
    iconv_t converter = iconv_open(to, from);
    iconv(converter, &in, &in_left, &out, &out_left);
    iconv_close(converter);
    output.resize(output.size() - out_left);
    return output;
}

} // namespace

std::string utf8_from_utf16(std::string_view bytes) {
    return convert("UTF-8//IGNORE", "UTF-16BE", std::string(bytes));
}

std::string utf16_from_utf8(std::string_view text) {
    return convert("UTF-16BE//IGNORE", "UTF-8", std::string(text));
}

} // namespace welkin::net
