#pragma once

#include <chrono>
#include <memory>
#include <string>
#include <vector>

namespace welkin::http {

struct Request {
    /// http or https, as every redirect must be too.
    std::string url;
    /// The limit on the body, once inflated.
    std::size_t max_bytes = 16 << 20;
    /// It fails after this long without a connection, or at under 1 KiB a second.
    std::chrono::seconds patience{10};
};

struct Response {
    std::string url; ///< As requested.
    std::string body;
    /// Why it failed, in plain words. Empty on success.
    std::string error;
    /// The server answered in good time, if only to say no.
    bool answered = false;
};

/// Makes GET requests on a thread of its own. No call waits for the network.
class Client {
public:
    /// Requests past this many wait their turn, in order.
    explicit Client(std::size_t parallel_requests = 8);
    /// Cancels whatever is unfinished, at once.
    ~Client();

    void get(Request request);
    /// The requests that have ended since the last call.
    std::vector<Response> take_responses();
    /// Of all bodies so far, whole or not.
    std::size_t bytes_received() const;

private:
    class Engine;
    std::unique_ptr<Engine> engine_;
};

} // namespace welkin::http
