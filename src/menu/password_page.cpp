#include "menu/password_page.h"

#include "net/password_change.h"

#include <utility>

namespace welkin::menu {

void PasswordPage::open() {
    old_ = new_ = confirmation_ = outcome_ = "";
    wants_focus_ = true;
}

void PasswordPage::draw(Widgets& widgets) {
    constexpr float caption_width = 8;
    widgets.heading("Change password");
    widgets.gap();
    bool submits = false;
    widgets.box("fields", {28, -2.5F}, [&] {
        widgets.caption("Old password", caption_width);
        if (std::exchange(wants_focus_, false))
            widgets.focus_next();
        submits |= widgets.password("Old password", old_);
        widgets.caption("New password", caption_width);
        submits |= widgets.password("New password", new_);
        widgets.caption("Again", caption_width);
        submits |= widgets.password("Again", confirmation_);
        widgets.gap();
        widgets.text(outcome_, tone_);
    });
    if ((widgets.main_button("Change") || submits) && !pending_)
        submit();
}

void PasswordPage::submit() {
    // A server that forbids an empty one says so only in the chat, after it has seemed to agree.
    if (new_.empty() || new_ != confirmation_) {
        outcome_ = new_.empty() ? "Give a new password." : "The two new passwords differ.";
        tone_ = Tone::warning;
        return;
    }
    change_.begin({account_.name, old_}, new_);
    pending_ = new_;
    open();
    outcome_ = "Asking the server...";
    tone_ = Tone::faint;
}

void PasswordPage::poll() {
    using State = net::PasswordChange::State;
    if (!pending_ || change_.state() == State::proving)
        return;
    if (change_.state() == State::sent) {
        account_.password = *pending_;
        outcome_ = "The server has your new password.";
        tone_ = Tone::good;
    } else {
        outcome_ = "The server refused the old password. If you set it during this visit, join again first.";
        tone_ = Tone::warning;
    }
    pending_.reset();
}

} // namespace welkin::menu
