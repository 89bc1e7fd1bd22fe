#include "game/joining.h"

#include "game/dispatch.h"
#include "net/requests.h"

namespace welkin::game {
namespace {

/// Long enough for the largest file over a slow line.
constexpr double max_seconds_without_news = 300;

} // namespace

Joining::Joining(net::Account account, net::Transport& transport, const Options& options, platform::Workers& workers)
    : transport_(transport), workers_(workers), mesh_options_(options.mesh), login_(std::move(account), transport),
      library_(new_library(options)), cache_(open_cache(options.media_cache)) {}

bool Joining::take(net::Message& message) {
    const bool taken = dispatch(message, [this](auto& body) -> decltype(handle(body)) { handle(body); });
    if (taken)
        seconds_without_news_ = 0;
    return taken;
}

void Joining::handle(const net::message::Hello& hello) {
    login_.answer(hello);
}

void Joining::handle(const net::message::LoginChallenge& challenge) {
    login_.answer(challenge);
}

void Joining::handle(const net::message::LoginAccepted& accepted) {
    position_interval_ = accepted.position_interval;
    transport_.send(net::request::content(""));
}

void Joining::handle(net::message::NodeDefinitions& nodes) {
    definitions_.nodes = std::move(nodes.bytes);
}

void Joining::handle(net::message::ItemDefinitions& items) {
    definitions_.items = std::move(items.bytes);
}

void Joining::handle(const net::message::MediaList& list) {
    if (download_)
        return;
    download_.emplace(list, library_, cache_);
    for (net::Outgoing& packet : net::request::media(download_->missing()))
        transport_.send(std::move(packet));
}

void Joining::handle(net::message::MediaFiles& files) {
    if (download_)
        download_->receive(std::move(files));
}

std::optional<Content> Joining::update(double seconds) {
    if (content_.valid())
        return platform::is_ready(content_) ? std::optional(content_.get()) : std::nullopt;
    if ((seconds_without_news_ += seconds) > max_seconds_without_news)
        throw net::Disconnected("the server stopped sending its game before it was complete");
    if (!protocol()) {
        login_.keep_introducing(seconds);
    } else if (download_ && download_->done() && !definitions_.nodes.empty() && !definitions_.items.empty()) {
        definitions_.protocol = *protocol();
        content_ = workers_.run(
            [definitions = std::move(definitions_), library = library_, cache = cache_, options = mesh_options_] {
                return load_content(definitions, library, cache.get(), options);
            });
    }
    return std::nullopt;
}

Progress Joining::progress() const {
    if (content_.valid())
        return {"Building textures"};
    if (download_)
        return {"Downloading media", download_->progress()};
    return {position_interval_ ? "Receiving definitions" : protocol() ? "Logging in" : "Connecting"};
}

} // namespace welkin::game
