#include "wire/digest.h"

#include "wire/format_error.h"

#include <openssl/evp.h>

namespace welkin::wire {
namespace {

const unsigned char* input(std::string_view bytes) {
    return reinterpret_cast<const unsigned char*>(bytes.data());
}

unsigned char* output(std::string& bytes) {
    return reinterpret_cast<unsigned char*>(bytes.data());
}

std::string digest(std::string_view bytes, const EVP_MD* kind) {
    std::string result(EVP_MD_get_size(kind), '\0');
    EVP_Digest(bytes.data(), bytes.size(), output(result), nullptr, kind, nullptr);
    return result;
}

} // namespace

std::string sha1(std::string_view bytes) {
    return digest(bytes, EVP_sha1());
}

std::string sha256(std::string_view bytes) {
    return digest(bytes, EVP_sha256());
}

std::string encode_base64(std::string_view bytes) {
    std::string text((bytes.size() + 2) / 3 * 4, '\0');
    EVP_EncodeBlock(output(text), input(bytes), static_cast<int>(bytes.size()));
    return text;
}

std::string decode_base64(std::string_view text) {
    const std::string_view digits = text.substr(0, text.find_last_not_of('=') + 1);
    std::string padded(digits);
    padded.resize((digits.size() + 3) / 4 * 4, '=');
    std::string bytes(padded.size() / 4 * 3, '\0');
    if (digits.size() % 4 == 1 || EVP_DecodeBlock(output(bytes), input(padded), static_cast<int>(padded.size())) < 0)
        throw FormatError("not valid base64");
    bytes.resize(digits.size() * 3 / 4);
    return bytes;
}

} // namespace welkin::wire
