#include "menu/main_menu.h"

#include "menu/frame.h"
#include "ui/gui.h"

#include <utility>

namespace welkin::menu {

MainMenu::MainMenu(ui::Gui& gui, Widgets& widgets, settings::Store& store)
    : gui_(gui), widgets_(widgets), worlds_(store), servers_(store), settings_(store), keys_(store) {
    open(Page::worlds);
}

void MainMenu::open(Page page) {
    page_ = page;
    gui_.settle();
    if (page == Page::worlds)
        worlds_.open();
    if (page == Page::servers)
        servers_.open();
    if (page != Page::failure)
        last_ = {};
    wants_focus_ = page == Page::failure;
}

std::optional<Destination> MainMenu::draw() {
    servers_.poll();
    std::optional<Destination> destination;
    gui_.draw([&] {
        draw_backdrop();
        draw_frame(
            widgets_, "Welkin", [&] { draw_tabs(); },
            [&] {
                if (std::optional<Destination> chosen = draw_page(); chosen && !destination)
                    destination = std::move(chosen);
            });
    });
    return destination;
}

void MainMenu::draw_tabs() {
    for (const auto& [page, label] : {std::pair(Page::worlds, "Worlds"),
                                      {Page::servers, "Servers"},
                                      {Page::settings, "Settings"},
                                      {Page::keys, "Keys"}})
        if (widgets_.tab(label, page == page_, tab_width))
            open(page);
    widgets_.gap(1);
    wants_to_quit_ |= widgets_.tab("Quit", false, tab_width);
}

std::optional<Destination> MainMenu::draw_page() {
    switch (page_) {
    case Page::worlds: return worlds_.draw(widgets_);
    case Page::servers: return servers_.draw(widgets_);
    case Page::settings: settings_.draw(widgets_); break;
    case Page::keys: keys_.draw(widgets_); break;
    case Page::failure: return draw_failure();
    }
    return std::nullopt;
}

std::optional<Destination> MainMenu::draw_failure() {
    widgets_.heading(has_arrived_ ? "The game has ended" : "Could not join");
    widgets_.text(last_.is_local() ? last_.world.string() : Server{last_.address, last_.port}.place(), Tone::faint);
    widgets_.gap();
    widgets_.box("reason", {0, -2.5F}, [&] { widgets_.text(failure_); });
    if (std::exchange(wants_focus_, false))
        widgets_.focus_next();
    if (widgets_.main_button(has_arrived_ && !last_.is_local() ? "Reconnect" : "Try again"))
        return last_;
    widgets_.beside();
    if (widgets_.button("Back") || widgets_.take_escape())
        open(last_.is_local() ? Page::worlds : Page::servers);
    return std::nullopt;
}

void MainMenu::note_arrival(const Destination& destination) {
    is_there_ = true;
    if (!destination.is_local())
        servers_.remember(destination);
}

void MainMenu::note_return(const Destination& destination, const std::string& failure) {
    has_arrived_ = std::exchange(is_there_, false);
    last_ = destination;
    failure_ = as_sentence(failure);
    open(!failure.empty() ? Page::failure : destination.is_local() ? Page::worlds : Page::servers);
}

} // namespace welkin::menu
