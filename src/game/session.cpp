#include "game/session.h"

#include "game/log.h"

#include <spdlog/spdlog.h>

namespace welkin::game {
namespace {

/// Real servers send a few: the time every five seconds, and little else.
constexpr std::size_t max_early_messages = 10'000;

} // namespace

Session::Session(std::unique_ptr<net::Transport> transport, net::Account account, Options options,
                 platform::Workers& workers)
    : transport_(std::move(transport)), player_name_(account.name), options_(std::move(options)), workers_(workers),
      joining_(std::in_place, std::move(account), *transport_, options_, workers) {}

void Session::take(net::Message message) {
    if (const auto* denied = std::get_if<net::message::Denied>(&message))
        throw net::Disconnected((play_ ? "the server ended the session: " : "the server refused us: ") +
                                plain_text(denied->reason));
    if (play_)
        return play_->take(message);
    if (joining_->take(message))
        protocol_ = joining_->protocol().value_or(0);
    else
        early_messages_.push_back(std::move(message));
    if (early_messages_.size() > max_early_messages)
        throw wire::FormatError("too many packets came before the game's definitions and media");
}

void Session::finish_joining(Content content) {
    spdlog::info("Joined as {}, with protocol {}", player_name_, protocol_);
    play_.emplace(std::move(content), Admission{player_name_, protocol_, joining_->position_interval()}, *transport_,
                  options_, workers_);
    joining_.reset();
    for (net::Message& message : std::exchange(early_messages_, {}))
        play_->take(message);
}

const render::Frame* Session::advance(double seconds, const Controls& controls) {
    try {
        for (const std::string& packet : transport_->receive())
            take(net::decode(packet, protocol_));
        if (joining_)
            if (std::optional<Content> content = joining_->update(seconds))
                finish_joining(std::move(*content));
    } catch (const wire::FormatError& error) {
        throw net::Disconnected("the server sent bad data: " + plain_text(error.what()));
    }
    return play_ ? play_->advance(seconds, controls) : nullptr;
}

} // namespace welkin::game
