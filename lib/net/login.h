#pragma once

#include "net/messages.h"
#include "net/srp.h"
#include "net/transport.h"

namespace welkin::net {

/// With its password as servers stored it before SRP.
Account legacy_account(const Account& account);
/// Gives a server what it will check that password by.
Outgoing registration(const Account& account);

/// Agrees on a protocol and proves who we are, registering the name if it is new to the server.
/// Each step throws Disconnected where it can't go on.
class Login {
public:
    Login(Account account, Transport& transport);

    /// Call until `protocol` is known: servers drop an introduction that comes too early.
    void keep_introducing(double seconds_passed);
    void answer(const message::Hello& hello);
    void answer(const message::LoginChallenge& challenge);

    std::optional<int> protocol() const { return protocol_; }

private:
    Account account_;
    Transport& transport_;
    double seconds_waited_ = 0;
    double next_introduction_ = 0;
    std::optional<int> protocol_;
    std::optional<SrpExchange> exchange_;
};

} // namespace welkin::net
