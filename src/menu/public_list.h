#pragma once

#include "menu/servers.h"

#include <memory>

namespace welkin::http {
class Client;
}

namespace welkin::menu {

/// The servers that announce themselves. Nothing is fetched until `load`.
class PublicList {
public:
    PublicList();
    ~PublicList();

    /// `url` is the list server's, as in the setting `serverlist_url`.
    void load(const std::string& url);
    /// Takes the answer, if it has come.
    void poll();

    bool is_loading() const { return client_ != nullptr; }
    const std::vector<Server>& servers() const { return servers_; }
    const std::string& problem() const { return problem_; }

private:
    std::unique_ptr<http::Client> client_;
    std::vector<Server> servers_;
    std::string problem_;
};

} // namespace welkin::menu
