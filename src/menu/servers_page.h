#pragma once

#include "menu/destination.h"
#include "menu/public_list.h"
#include "menu/widgets.h"

namespace welkin::settings {
class Store;
}

namespace welkin::menu {

/// Saved and public servers, and the form to join one.
class ServersPage {
public:
    explicit ServersPage(const settings::Store& store);

    void open();
    std::optional<Destination> draw(Widgets& widgets);
    /// The server has let the player in.
    void remember(const Destination& joined);
    bool is_busy() const { return public_.is_loading(); }
    void poll() { public_.poll(); }

private:
    enum class Focus { none, address, name, password, confirmation };

    void draw_lists(Widgets& widgets);
    void draw_rows(Widgets& widgets, const std::vector<Server>& servers);
    bool draw_form(Widgets& widgets);
    void fill_in(const Server& server);
    /// Null if the form's address is not among them.
    const Server* find_in(const std::vector<Server>& servers) const;
    /// Throws, and moves the focus there, if a field is wrong.
    Destination read_form();

    const settings::Store& store_;
    SavedServers saved_;
    PublicList public_;
    bool shows_public_ = false;
    std::string search_;

    std::string address_;
    std::string port_;
    std::string name_;
    std::string password_;
    std::string confirmation_;
    bool registers_ = false;
    std::string problem_;
    Focus focus_ = Focus::none;
};

} // namespace welkin::menu
