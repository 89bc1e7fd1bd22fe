#include "net/password_change.h"

#include "net/login.h"
#include "net/requests.h"

namespace welkin::net {

void PasswordChange::begin(Account account, std::string new_password) {
    if (state_ == State::proving)
        return;
    state_ = State::proving;
    account_ = std::move(account);
    new_password_ = std::move(new_password);
    offer(false);
}

void PasswordChange::offer(bool as_legacy_account) {
    tried_legacy_ = as_legacy_account;
    exchange_.emplace(as_legacy_account ? legacy_account(account_) : account_);
    transport_.send(request::begin_login(exchange_->public_key(), as_legacy_account));
}

void PasswordChange::handle(const message::LoginChallenge& challenge) {
    if (!exchange_)
        return;
    transport_.send(request::prove_login(exchange_->proof(challenge.salt, challenge.server_key)));
    exchange_.reset();
}

void PasswordChange::handle(const message::ReloginAnswer& answer) {
    if (state_ != State::proving)
        return;
    // A refusal before any challenge is of the method, as for a password that was set with /setpassword.
    if (!answer.accepted && exchange_ && !tried_legacy_)
        return offer(true);
    if (answer.accepted)
        transport_.send(registration({account_.name, new_password_}));
    state_ = answer.accepted ? State::sent : State::refused;
    exchange_.reset();
}

} // namespace welkin::net
