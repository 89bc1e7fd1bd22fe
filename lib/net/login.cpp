#include "net/login.h"

#include "net/protocol.h"
#include "net/requests.h"
#include "wire/digest.h"

#include <fmt/core.h>

#include <algorithm>

namespace welkin::net {
namespace {

constexpr std::size_t max_name_length = 20;
constexpr double max_seconds_to_hello = 60;

} // namespace

Account legacy_account(const Account& account) {
    if (account.password.empty())
        return account;
    const std::string text = wire::encode_base64(wire::sha1(account.name + account.password));
    return {account.name, text.substr(0, text.find('='))};
}

Outgoing registration(const Account& account) {
    const std::string salt = random_bytes(16);
    return request::register_account(salt, srp_verifier(account, salt), account.password.empty());
}

void check_player_name(std::string_view name) {
    const auto is_allowed = [](unsigned char letter) { return std::isalnum(letter) || letter == '-' || letter == '_'; };
    if (name.empty() || name.size() > max_name_length || !std::ranges::all_of(name, is_allowed))
        throw Disconnected(fmt::format(
            "a player's name must have 1 to {} characters, from A to Z, a to z, 0 to 9, - and _", max_name_length));
}

Login::Login(Account account, Transport& transport) : account_(std::move(account)), transport_(transport) {
    // Which characters a name may hold is for the server to say.
    if (account_.name.empty() || account_.name.size() > max_name_length)
        check_player_name(account_.name);
}

void Login::keep_introducing(double seconds_passed) {
    seconds_waited_ += seconds_passed;
    if (seconds_waited_ > max_seconds_to_hello)
        throw Disconnected("the server is there, but does not let us log in");
    if (seconds_waited_ < next_introduction_)
        return;
    next_introduction_ = seconds_waited_ * 1.3 + 0.02;
    transport_.send(request::introduce(account_.name));
}

void Login::answer(const message::Hello& hello) {
    if (protocol_)
        return;
    if (hello.protocol < oldest_protocol || hello.protocol > newest_protocol || hello.block_format != block_format)
        throw Disconnected(
            fmt::format("the server speaks protocol {} with block format {}; Welkin speaks {} to {} with {}",
                        hello.protocol, hello.block_format, oldest_protocol, newest_protocol, block_format));
    protocol_ = hello.protocol;

    if (account_.is_new == true && !hello.may_register)
        throw Disconnected("that name is taken on this server, or the server lets nobody register");
    if (account_.is_new == false && !hello.has_account && !hello.has_legacy_account)
        throw Disconnected("this server has no account of that name; register it first");

    if (hello.has_account) {
        exchange_.emplace(account_);
        transport_.send(request::begin_login(exchange_->public_key(), false));
    } else if (hello.may_register) {
        transport_.send(registration(account_));
    } else if (hello.has_legacy_account) {
        exchange_.emplace(legacy_account(account_));
        transport_.send(request::begin_login(exchange_->public_key(), true));
    } else {
        throw Disconnected("the server offers no way to log in that Welkin knows");
    }
}

void Login::answer(const message::LoginChallenge& challenge) {
    if (!exchange_)
        return;
    transport_.send(request::prove_login(exchange_->proof(challenge.salt, challenge.server_key)));
    exchange_.reset(); // One guess at the password is all that a server gets.
}

} // namespace welkin::net
