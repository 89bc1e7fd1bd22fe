#include "menu/servers_page.h"

#include "platform/files.h"
#include "settings/store.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <utility>

namespace welkin::menu {
namespace {

constexpr float caption_width = 5.5F;

/// Zero unless it is one.
int port_in(std::string_view text) {
    text = settings::trimmed(text);
    std::uint16_t port = 0;
    return std::from_chars(text.begin(), text.end(), port).ptr == text.end() ? port : 0;
}

/// People paste "example.org:30001" or "[::1]:30001" as an address.
void split_off_port(std::string& address, std::string& port) {
    address = settings::trimmed(address);
    const std::size_t colon = address.rfind(':');
    if (colon != std::string::npos && colon > 0 && (address.find(':') == colon || address[colon - 1] == ']')) {
        port = address.substr(colon + 1);
        address.resize(colon);
    }
    if (address.starts_with('[') && address.ends_with(']'))
        address = address.substr(1, address.size() - 2);
}

} // namespace

ServersPage::ServersPage(const settings::Store& store)
    : store_(store), saved_(platform::user_folder() / "servers.json") {
    fill_in(saved_.all().empty() ? Server{store.settings().address, store.settings().port} : saved_.all().front());
}

void ServersPage::open() {
    focus_ = saved_.all().empty() ? Focus::address : name_.empty() ? Focus::name : Focus::password;
}

void ServersPage::fill_in(const Server& server) {
    address_ = server.address;
    port_ = std::to_string(server.port);
    const Server* saved = find_in(saved_.all());
    if (saved && !saved->player.empty())
        name_ = saved->player;
    else if (name_.empty())
        name_ = store_.settings().name;
    // One server's password is not for another.
    password_.clear();
    confirmation_.clear();
    problem_.clear();
}

const Server* ServersPage::find_in(const std::vector<Server>& servers) const {
    const auto found =
        std::ranges::find_if(servers, [&](const Server& server) { return server.is_at(address_, port_in(port_)); });
    return found == servers.end() ? nullptr : &*found;
}

void ServersPage::remember(const Destination& joined) {
    Server server{joined.address, joined.port};
    for (const std::vector<Server>* known : {&saved_.all(), &public_.servers()})
        for (const Server& each : *known)
            if (each.is_at(joined.address, joined.port))
                server = {each.address, each.port, each.title, each.description};
    server.player = joined.account.name;
    saved_.remember(server);
    fill_in(server);
    registers_ = false;
}

std::optional<Destination> ServersPage::draw(Widgets& widgets) {
    widgets.heading("Servers");
    widgets.gap();
    widgets.box("choice", {-22, 0}, [&] { draw_lists(widgets); });
    widgets.beside(1.4F);
    bool joins = false;
    widgets.box("form", {}, [&] { joins = draw_form(widgets); });
    try {
        return joins ? std::optional(read_form()) : std::nullopt;
    } catch (const std::runtime_error& error) {
        problem_ = as_sentence(error.what());
        return std::nullopt;
    }
}

void ServersPage::draw_lists(Widgets& widgets) {
    if (widgets.tab("Saved", !shows_public_))
        shows_public_ = false;
    widgets.beside();
    if (widgets.tab("Public", shows_public_))
        shows_public_ = true;
    widgets.beside();
    widgets.field("Search", search_, "Search");

    const std::string& url = store_.settings().server_list_url;
    const std::vector<Server>& servers = shows_public_ ? public_.servers() : saved_.all();
    widgets.box(shows_public_ ? "public" : "saved", {0, -2.5F}, [&] {
        widgets.text(shows_public_ ? public_.problem() : saved_.problem(), Tone::warning);
        if (shows_public_ && public_.is_loading())
            widgets.text("Loading...", Tone::faint);
        else if (servers.empty())
            widgets.text(shows_public_ ? "Welkin asks " + url + " only when you load the list."
                                       : "The servers that you join are kept here.",
                         Tone::faint);
        draw_rows(widgets, servers);
    });
    if (shows_public_ && widgets.button("Load the list"))
        public_.load(url);
    if (const Server* server = shows_public_ ? nullptr : find_in(servers); server && widgets.button("Forget"))
        saved_.forget(*server);
}

void ServersPage::draw_rows(Widgets& widgets, const std::vector<Server>& servers) {
    const Server* chosen = find_in(servers);
    for (int id = 0; const Server& server : servers) {
        ++id;
        if (!contains(server.title, search_) && !contains(server.address, search_) &&
            !contains(server.description, search_))
            continue;
        const std::string aside =
            shows_public_ ? fmt::format("{} of {}", server.players_online, server.max_players) : server.player;
        const Widgets::Pick pick = widgets.row(id, server.title.empty() ? server.address : server.title, server.place(),
                                               aside, &server == chosen);
        if (pick != Widgets::Pick::none && &server != chosen)
            fill_in(server);
        if (pick == Widgets::Pick::opened)
            focus_ = name_.empty() ? Focus::name : Focus::password;
    }
}

bool ServersPage::draw_form(Widgets& widgets) {
    const auto caption = [&](const char* label, Focus field) {
        widgets.caption(label, caption_width);
        if (focus_ == field && std::exchange(focus_, Focus::none) != Focus::none)
            widgets.focus_next();
    };
    if (widgets.tab("Log in", !registers_))
        registers_ = false;
    widgets.beside();
    if (widgets.tab("Register", registers_))
        registers_ = true;

    caption("Address", Focus::address);
    bool entered = widgets.field("Address", address_);
    caption("Port", Focus::none);
    entered |= widgets.field("Port", port_);
    caption("Name", Focus::name);
    entered |= widgets.field("Name", name_);
    caption("Password", Focus::password);
    entered |= widgets.password("Password", password_);
    if (registers_) {
        caption("Again", Focus::confirmation);
        entered |= widgets.password("Again", confirmation_);
    }
    widgets.box("notes", {0, -2.5F}, [&] {
        widgets.text(problem_, Tone::warning);
        if (const Server* server = find_in(shows_public_ ? public_.servers() : saved_.all()))
            widgets.text(server->description, Tone::faint);
    });
    return widgets.main_button(registers_ ? "Register and join" : "Join") || entered;
}

Destination ServersPage::read_form() {
    split_off_port(address_, port_);
    name_ = settings::trimmed(name_);
    focus_ = Focus::address;
    if (address_.empty())
        throw std::runtime_error("give the server's address");
    if (port_in(port_) == 0)
        throw std::runtime_error("the port must be a number from 1 to 65535");
    focus_ = Focus::name;
    net::check_player_name(name_);
    focus_ = Focus::confirmation;
    if (registers_ && password_ != confirmation_)
        throw std::runtime_error(confirmation_.empty() ? "type the password again" : "the two passwords differ");
    focus_ = Focus::none;
    problem_.clear();
    confirmation_.clear();
    return {.address = address_, .port = port_in(port_), .account = {name_, std::exchange(password_, {}), registers_}};
}

} // namespace welkin::menu
