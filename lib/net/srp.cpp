#include "net/srp.h"

#include "wire/digest.h"
#include "wire/format_error.h"

// OpenSSL 3 deprecates its SRP protocol along with the table of groups, which is all we take from it.
#define OPENSSL_SUPPRESS_DEPRECATED
#include <openssl/bn.h>
#include <openssl/rand.h>
#include <openssl/srp.h>

#include <algorithm>
#include <memory>

namespace welkin::net {
namespace {

using wire::sha256;
using Number = std::unique_ptr<BIGNUM, decltype(&BN_clear_free)>;

Number number(std::string_view bytes = {}) {
    const auto* data = reinterpret_cast<const unsigned char*>(bytes.data());
    return {BN_bin2bn(data, static_cast<int>(bytes.size()), nullptr), BN_clear_free};
}

std::string bytes_of(const BIGNUM* value, int width = 0) {
    std::string bytes(std::max(width, BN_num_bytes(value)), '\0');
    BN_bn2binpad(value, reinterpret_cast<unsigned char*>(bytes.data()), static_cast<int>(bytes.size()));
    return bytes;
}

/// Arithmetic modulo the group's prime.
struct Group {
    const SRP_gN& constants = *SRP_get_default_gN("2048");
    const BIGNUM* prime = constants.N;
    const BIGNUM* generator = constants.g;
    std::unique_ptr<BN_CTX, decltype(&BN_CTX_free)> scratch{BN_CTX_new(), BN_CTX_free};

    Number power(const BIGNUM* base, const Number& exponent) const {
        Number result = number();
        BN_mod_exp_mont_consttime(result.get(), base, exponent.get(), prime, scratch.get(), nullptr);
        return result;
    }

    Number hash_padded(const BIGNUM* first, const BIGNUM* second) const {
        return number(sha256(bytes_of(first, BN_num_bytes(prime)) + bytes_of(second, BN_num_bytes(prime))));
    }
};

Number private_key(const Account& account, std::string_view salt) {
    // The verifier ignores the name's case; the proof doesn't.
    std::string name = account.name;
    for (char& letter : name)
        if (letter >= 'A' && letter <= 'Z')
            letter += 'a' - 'A';
    return number(sha256(std::string(salt) + sha256(name + ':' + account.password)));
}

} // namespace

std::string random_bytes(std::size_t count) {
    std::string bytes(count, '\0');
    if (RAND_bytes(reinterpret_cast<unsigned char*>(bytes.data()), static_cast<int>(count)) != 1)
        throw std::runtime_error("the system gave no random numbers");
    return bytes;
}

std::string srp_verifier(const Account& account, std::string_view salt) {
    const Group group;
    return bytes_of(group.power(group.generator, private_key(account, salt)).get());
}

SrpExchange::SrpExchange(Account account, std::string secret)
    : account_(std::move(account)), secret_(std::move(secret)) {
    const Group group;
    public_key_ = bytes_of(group.power(group.generator, number(secret_)).get());
}

std::string SrpExchange::proof(std::string_view salt, std::string_view server_key) const {
    const Group group;
    const Number theirs = number(server_key);
    if (BN_is_zero(theirs.get()) || BN_cmp(theirs.get(), group.prime) >= 0)
        throw wire::FormatError("the server's login key is not valid");

    // The shared secret is (B - k g^x) ^ (a + u x).
    const Number x = private_key(account_, salt);
    const Number k = group.hash_padded(group.prime, group.generator);
    const Number u = group.hash_padded(number(public_key_).get(), theirs.get());
    const Number base = group.power(group.generator, x);
    BN_mod_mul(base.get(), k.get(), base.get(), group.prime, group.scratch.get());
    BN_mod_sub(base.get(), theirs.get(), base.get(), group.prime, group.scratch.get());
    const Number exponent = number();
    BN_mul(exponent.get(), u.get(), x.get(), group.scratch.get());
    BN_add(exponent.get(), exponent.get(), number(secret_).get());
    const std::string session_key = sha256(bytes_of(group.power(base.get(), exponent).get()));

    std::string group_hash = sha256(bytes_of(group.prime));
    const std::string generator_hash = sha256(bytes_of(group.generator));
    std::transform(group_hash.begin(), group_hash.end(), generator_hash.begin(), group_hash.begin(), std::bit_xor<>());
    return sha256(group_hash + sha256(account_.name) + std::string(salt) + public_key_ + bytes_of(theirs.get()) +
                  session_key);
}

} // namespace welkin::net
