#include "net/login.h"

#include "net/protocol.h"
#include "net/requests.h"
#include "wire/digest.h"

#include <fmt/core.h>

namespace welkin::net {
namespace {

constexpr std::size_t max_name_length = 20;
constexpr double max_seconds_to_hello = 60;

std::string legacy_password_hash(const Account& account) {
    if (account.password.empty())
        return {};
    const std::string text = wire::encode_base64(wire::sha1(account.name + account.password));
    return text.substr(0, text.find('='));
}

} // namespace

Login::Login(Account account, Transport& transport) : account_(std::move(account)), transport_(transport) {
    if (account_.name.empty() || account_.name.size() > max_name_length)
        throw Disconnected(fmt::format("a player's name must have 1 to {} characters", max_name_length));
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

    if (hello.has_account) {
        exchange_.emplace(account_);
        transport_.send(request::begin_login(exchange_->public_key(), false));
    } else if (hello.may_register) {
        const std::string salt = random_bytes(16);
        transport_.send(request::register_account(salt, srp_verifier(account_, salt), account_.password.empty()));
    } else if (hello.has_legacy_account) {
        exchange_.emplace(Account{account_.name, legacy_password_hash(account_)});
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
