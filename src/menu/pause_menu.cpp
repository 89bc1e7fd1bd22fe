#include "menu/pause_menu.h"

#include "menu/frame.h"
#include "ui/gui.h"

#include <utility>

namespace welkin::menu {

PauseMenu::PauseMenu(ui::Gui& gui, Widgets& widgets, settings::Store& store, const Offer& offer)
    : gui_(gui), widgets_(widgets), has_main_menu_(offer.has_main_menu), settings_(store), keys_(store) {
    if (offer.password_change && offer.account)
        password_.emplace(*offer.password_change, *offer.account);
}

void PauseMenu::open() {
    page_ = Page::none;
    wants_focus_ = true;
    gui_.settle();
}

void PauseMenu::poll() {
    if (password_)
        password_->poll();
}

std::optional<PauseMenu::Choice> PauseMenu::draw() {
    gui_.draw([this] {
        dim_world();
        draw_frame(
            widgets_, password_ ? "Menu" : "Paused", [this] { draw_tabs(); },
            page_ == Page::none ? std::function<void()>() : [this] { draw_page(); });
        if (!widgets_.take_escape())
            return;
        if (page_ == Page::none)
            choice_ = Choice::resume;
        open();
    });
    return std::exchange(choice_, std::nullopt);
}

void PauseMenu::draw_tabs() {
    const auto page_tab = [this](const char* label, Page page) {
        const bool pressed = widgets_.tab(label, page == page_, tab_width);
        page_ = pressed ? page : page_;
        return pressed;
    };
    if (std::exchange(wants_focus_, false))
        widgets_.focus_next();
    if (widgets_.tab("Continue", false, tab_width))
        choice_ = Choice::resume;
    page_tab("Settings", Page::settings);
    page_tab("Keys", Page::keys);
    if (password_ && page_tab("Password", Page::password))
        password_->open();
    widgets_.gap(1);
    if (has_main_menu_ && widgets_.tab("Main menu", false, tab_width))
        choice_ = Choice::leave;
    if (widgets_.tab("Quit", false, tab_width))
        choice_ = Choice::quit;
    if (password_) {
        widgets_.gap(1);
        widgets_.text("On a server, the game goes on.", Tone::faint);
    }
}

void PauseMenu::draw_page() {
    if (page_ == Page::settings)
        settings_.draw(widgets_);
    else if (page_ == Page::keys)
        keys_.draw(widgets_);
    else if (page_ == Page::password && password_)
        password_->draw(widgets_);
}

} // namespace welkin::menu
