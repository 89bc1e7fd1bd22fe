#include "menu/public_list.h"

#include "http/client.h"
#include "net/protocol.h"

#include <fmt/core.h>

namespace welkin::menu {

PublicList::PublicList() = default;
PublicList::~PublicList() = default;

void PublicList::load(const std::string& url) {
    problem_.clear();
    client_ = std::make_unique<http::Client>();
    // Older stock settings give no scheme.
    client_->get(
        {.url = fmt::format("{}{}/list?proto_version_min={}&proto_version_max={}",
                            url.find("://") == std::string::npos ? "https://" : "",
                            url.substr(0, url.find_last_not_of('/') + 1), net::oldest_protocol, net::newest_protocol)});
}

void PublicList::poll() {
    if (!client_)
        return;
    for (const http::Response& response : client_->take_responses()) {
        client_.reset();
        try {
            if (!response.error.empty())
                throw std::runtime_error(response.error);
            servers_ = parse_public_servers(response.body);
        } catch (const std::runtime_error& error) {
            problem_ = fmt::format("The list could not be loaded: {}.", error.what());
        }
    }
}

} // namespace welkin::menu
