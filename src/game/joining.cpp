#include "game/joining.h"

#include "game/dispatch.h"
#include "game/media_download.h"
#include "net/requests.h"
#include "text/language.h"

#include <spdlog/spdlog.h>

#include <utility>

namespace welkin::game {
namespace {

/// Long enough for the largest file over a slow line.
constexpr double max_seconds_without_news = 300;

double megabytes(std::size_t bytes) {
    return static_cast<double>(bytes) / 1e6;
}

} // namespace

Joining::Joining(net::Account account, net::Transport& transport, const Options& options, platform::Workers& workers)
    : transport_(transport), workers_(workers), options_(options), login_(std::move(account), transport),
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
    transport_.send(net::request::content(text::choose_language(options_.text.language)));
}

void Joining::handle(net::message::NodeDefinitions& nodes) {
    definitions_.nodes = std::move(nodes.bytes);
}

void Joining::handle(net::message::ItemDefinitions& items) {
    definitions_.items = std::move(items.bytes);
}

void Joining::handle(net::message::MediaList& list) {
    if (download_)
        return;
    if (!options_.remote_media)
        list.mirrors.clear();
    download_ = std::make_shared<MediaDownload>(list, library_, cache_, workers_);
    files_needed_ = download_->urgent_files_left();
}

void Joining::handle(const net::message::MediaFiles& files) {
    if (download_)
        download_->receive(files);
}

/// Tells whether all that joining needs has come.
bool Joining::download(double seconds) {
    if (!download_)
        return false;
    download_->update(seconds, transport_);
    if (std::exchange(bytes_received_, download_->bytes_received()) != download_->bytes_received())
        seconds_without_news_ = 0;
    return download_->urgent_files_left() == 0;
}

std::optional<Content> Joining::update(double seconds) {
    if (content_.valid()) {
        if (!platform::is_ready(content_))
            return std::nullopt;
        Content content = content_.get();
        content.cache = cache_;
        content.download = download_;
        return content;
    }
    if ((seconds_without_news_ += seconds) > max_seconds_without_news)
        throw net::Disconnected("the server stopped sending its game before it was complete");
    if (!protocol()) {
        login_.keep_introducing(seconds);
    } else if (download(seconds) && !definitions_.nodes.empty() && !definitions_.items.empty()) {
        spdlog::info("Media: {} files to start with, {:.1f} MB downloaded", files_needed_, megabytes(bytes_received_));
        definitions_.protocol = *protocol();
        content_ = workers_.run(
            [definitions = std::move(definitions_), library = library_, cache = cache_, options = options_.mesh] {
                return load_content(definitions, library, cache.get(), options);
            });
    }
    return std::nullopt;
}

Progress Joining::progress() const {
    if (content_.valid())
        return {"Building textures"};
    if (download_ && files_needed_ > 0) {
        const std::size_t files = files_needed_ - download_->urgent_files_left();
        return {"Downloading media", static_cast<float>(files) / static_cast<float>(files_needed_),
                fmt::format("{} of {} files, {:.1f} MB", files, files_needed_, megabytes(bytes_received_))};
    }
    return {position_interval_ ? "Receiving definitions" : protocol() ? "Logging in" : "Connecting"};
}

} // namespace welkin::game
