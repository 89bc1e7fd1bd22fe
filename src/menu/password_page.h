#pragma once

#include "menu/widgets.h"
#include "net/srp.h"

namespace welkin::net {
class PasswordChange;
}

namespace welkin::menu {

/// Changes the player's password on the server.
class PasswordPage {
public:
    /// `account` gets the new password, so that reconnecting works.
    PasswordPage(net::PasswordChange& change, net::Account& account) : change_(change), account_(account) {}

    void open();
    void draw(Widgets& widgets);
    /// Takes the server's answer, if it has come.
    void poll();

private:
    void submit();

    net::PasswordChange& change_;
    net::Account& account_;
    std::string old_;
    std::string new_;
    std::string confirmation_;
    /// The new password, while the server checks the old.
    std::optional<std::string> pending_;
    std::string outcome_;
    Tone tone_ = Tone::plain;
    bool wants_focus_ = false;
};

} // namespace welkin::menu
