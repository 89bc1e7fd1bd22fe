#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace welkin::net {

// SRP-6a with SHA-256 and the 2048-bit group of RFC 5054. Numbers are big-endian bytes.

struct Account {
    std::string name;
    std::string password;
    /// Whether the player means to make this account. Empty if either is welcome.
    std::optional<bool> is_new;
};

/// Throws std::runtime_error, saying what servers allow, unless they would take the name.
void check_player_name(std::string_view name);

std::string random_bytes(std::size_t count);

/// What a server stores in place of the password.
std::string srp_verifier(const Account& account, std::string_view salt);

/// The client's half of one login.
class SrpExchange {
public:
    explicit SrpExchange(Account account, std::string secret = random_bytes(32));

    const std::string& public_key() const { return public_key_; }
    /// Shows that we know the password. Throws wire::FormatError for a key that would give it away.
    std::string proof(std::string_view salt, std::string_view server_key) const;

private:
    Account account_;
    std::string secret_;
    std::string public_key_;
};

} // namespace welkin::net
