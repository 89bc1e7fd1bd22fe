#include "testhttp/web_server.h"

#include <fmt/core.h>
#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <system_error>

namespace welkin::test {
namespace {

/// A developer's proxy must not see these requests. Set before any thread could be reading the environment.
[[gnu::constructor]] void use_no_proxy() {
    setenv("no_proxy", "*", 1);
}

std::string read_head(int connection) {
    std::string head;
    std::array<char, 4096> chunk;
    for (ssize_t count = 0; !head.ends_with("\r\n\r\n") && (count = read(connection, chunk.data(), chunk.size())) > 0;)
        head.append(chunk.data(), count);
    return head;
}

} // namespace

WebServer::WebServer(Site site) : site_(std::move(site)), listener_(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    auto* generic = reinterpret_cast<sockaddr*>(&address);
    socklen_t size = sizeof address;
    if (bind(listener_, generic, size) || listen(listener_, SOMAXCONN) || getsockname(listener_, generic, &size))
        throw std::system_error(errno, std::generic_category(), "can't listen on loopback");
    port_ = ntohs(address.sin_port);
    thread_ = std::thread([this] { serve(); });
}

WebServer::~WebServer() {
    shutdown(listener_, SHUT_RDWR);
    thread_.join();
    close(listener_);
}

void WebServer::serve() {
    std::vector<int> silent;
    for (int connection = 0; (connection = accept4(listener_, nullptr, nullptr, SOCK_CLOEXEC)) >= 0;) {
        const std::string head = read_head(connection);
        {
            const std::scoped_lock lock(mutex_);
            requests_.push_back(head);
        }
        const std::size_t start = head.find(' ') + 1;
        const std::string answer = head.empty() ? "" : site_(head.substr(start, head.find(' ', start) - start));
        send(connection, answer.data(), answer.size(), MSG_NOSIGNAL);
        if (answer.empty())
            silent.push_back(connection);
        else
            close(connection);
    }
    for (const int connection : silent)
        close(connection);
}

std::string WebServer::reply(std::string_view body, int status, std::string_view header_lines) {
    return fmt::format("HTTP/1.1 {} \r\nConnection: close\r\nContent-Length: {}\r\n{}\r\n{}", status, body.size(),
                       header_lines, body);
}

std::string WebServer::url() const {
    return fmt::format("http://127.0.0.1:{}/", port_);
}

std::vector<std::string> WebServer::requests() const {
    const std::scoped_lock lock(mutex_);
    return requests_;
}

} // namespace welkin::test
