#include "menu/servers.h"

#include "game/log.h"
#include "launcher/installation.h"
#include "net/protocol.h"
#include "platform/files.h"
#include "platform/replace_file.h"

#include <nlohmann/json.hpp>
#include <spdlog/spdlog.h>

namespace welkin::menu {
namespace {

namespace fs = std::filesystem;
using nlohmann::json;

constexpr int format_version = 1;
constexpr std::size_t max_servers = 10'000;
constexpr std::size_t max_text_bytes = 1000;

/// Null if there is none. Never a copy, which would recurse as deep as the input nests.
const json& member(const json& object, const char* name) {
    static const json none;
    const auto found = object.find(name);
    return found == object.end() ? none : *found;
}

std::string text_of(const json& object, const char* name) {
    const json& value = member(object, name);
    return value.is_string() ? game::plain_text(value.get_ref<const std::string&>().substr(0, max_text_bytes)) : "";
}

int number_of(const json& object, const char* name, int otherwise) {
    const json& value = member(object, name);
    return value.is_number() ? static_cast<int>(std::clamp(value.get<double>(), 0.0, 1e9)) : otherwise;
}

/// Our own file, the stock client's favourites and the public list all describe a server alike.
std::vector<Server> read_servers(const json& list) {
    if (!list.is_array())
        throw std::runtime_error("it holds no list of servers");
    std::vector<Server> servers;
    for (const json& entry : list) {
        Server server{text_of(entry, "address"),
                      number_of(entry, "port", Server().port),
                      text_of(entry, "name"),
                      text_of(entry, "description"),
                      text_of(entry, "player"),
                      number_of(entry, "clients", 0),
                      number_of(entry, "clients_max", 0)};
        const bool is_spoken = number_of(entry, "proto_max", net::newest_protocol) >= net::oldest_protocol &&
                               number_of(entry, "proto_min", net::oldest_protocol) <= net::newest_protocol;
        if (is_spoken && !server.address.empty() && server.port >= 1 && server.port <= 65535 &&
            servers.size() < max_servers)
            servers.push_back(std::move(server));
    }
    return servers;
}

json parse(std::string_view text) {
    json value = json::parse(text, nullptr, false);
    if (value.is_discarded())
        throw std::runtime_error("it is not JSON");
    return value;
}

std::vector<Server> stock_favourites() {
    for (const fs::path& folder : launcher::stock_folders()) {
        const fs::path file = folder / "client/serverlist/favoriteservers.json";
        try {
            if (std::error_code ignored; fs::exists(file, ignored))
                if (const json list = parse(platform::read_file(file)); !list.is_null())
                    return read_servers(list);
        } catch (const std::runtime_error& error) {
            spdlog::warn("Leaving out the favourites in {}: {}", file.string(), error.what());
        }
    }
    return {};
}

} // namespace

std::string Server::place() const {
    return fmt::format(fmt::runtime(address.find(':') == std::string::npos ? "{}:{}" : "[{}]:{}"), address, port);
}

SavedServers::SavedServers(fs::path file) : file_(std::move(file)) {
    try {
        if (!fs::exists(file_)) {
            servers_ = stock_favourites();
            return;
        }
        const json saved = parse(platform::read_file(file_));
        if (number_of(saved, "version", 0) != format_version)
            throw std::runtime_error(fmt::format("its version is not {}", format_version));
        servers_ = read_servers(member(saved, "servers"));
    } catch (const std::runtime_error& error) {
        is_unreadable_ = true;
        problem_ =
            fmt::format("No server will be saved until {} is mended or removed: {}.", file_.string(), error.what());
    }
}

void SavedServers::remember(Server server) {
    std::erase_if(servers_, [&](const Server& old) { return old.is_at(server.address, server.port); });
    servers_.insert(servers_.begin(), std::move(server));
    save();
}

void SavedServers::forget(const Server& server) {
    std::erase_if(servers_, [server](const Server& old) { return old.is_at(server.address, server.port); });
    save();
}

void SavedServers::save() {
    if (is_unreadable_)
        return;
    json list = json::array();
    for (const Server& server : servers_)
        list.push_back({{"address", server.address},
                        {"port", server.port},
                        {"name", server.title},
                        {"description", server.description},
                        {"player", server.player}});
    const json saved{{"version", format_version}, {"servers", std::move(list)}};
    try {
        platform::replace_file(file_, saved.dump(2, ' ', false, json::error_handler_t::replace) + '\n');
        problem_.clear();
    } catch (const std::runtime_error& error) {
        problem_ = error.what();
    }
}

std::vector<Server> parse_public_servers(std::string_view text) {
    return read_servers(member(parse(text), "list"));
}

} // namespace welkin::menu
