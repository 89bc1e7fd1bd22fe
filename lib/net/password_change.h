#pragma once

#include "net/messages.h"
#include "net/srp.h"
#include "net/transport.h"

namespace welkin::net {

/// Changes the password of the player who is logged in. A server first wants the old one proved again.
class PasswordChange {
public:
    enum class State { idle, proving, refused, sent };

    explicit PasswordChange(Transport& transport) : transport_(transport) {}

    /// Ignored while another is being proved.
    void begin(Account account, std::string new_password);
    /// After `sent`, the server tells in the chat whether it has stored the new password.
    State state() const { return state_; }

    void handle(const message::LoginChallenge& challenge);
    void handle(const message::ReloginAnswer& answer);

private:
    void offer(bool as_legacy_account);

    Transport& transport_;
    State state_ = State::idle;
    Account account_;
    std::string new_password_;
    bool tried_legacy_ = false;
    /// Until the challenge has been answered.
    std::optional<SrpExchange> exchange_;
};

} // namespace welkin::net
