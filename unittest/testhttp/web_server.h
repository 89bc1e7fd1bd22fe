#pragma once

#include <functional>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

namespace welkin::test {

/// A web server on a free loopback port, for as long as this object lives.
class WebServer {
public:
    /// From a path to all the bytes of its answer. With none, the connection stays open and silent.
    using Site = std::function<std::string(const std::string& path)>;

    explicit WebServer(Site site);
    ~WebServer();

    static std::string reply(std::string_view body, int status = 200, std::string_view header_lines = "");

    /// Ends with a slash.
    std::string url() const;
    /// The head of each request so far.
    std::vector<std::string> requests() const;

private:
    void serve();

    Site site_;
    int listener_;
    int port_;
    mutable std::mutex mutex_;
    std::vector<std::string> requests_;
    std::thread thread_;
};

} // namespace welkin::test
