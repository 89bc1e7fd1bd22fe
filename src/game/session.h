#pragma once

#include "game/joining.h"
#include "game/play.h"

namespace welkin::game {

/// One visit to a server: first Joining, then Play. Destroying it disconnects.
class Session {
public:
    Session(std::unique_ptr<net::Transport> transport, net::Account account, Options options,
            platform::Workers& workers);

    /// Null while there is nothing to show yet. Every frame must be drawn, in order.
    /// Throws net::Disconnected, with the reason in plain words.
    const render::Frame* advance(double seconds, const Controls& controls);

    Progress progress() const { return joining_ ? joining_->progress() : Progress{"Entering the world"}; }
    /// Null while joining.
    Play* play() { return play_ ? &*play_ : nullptr; }
    /// Changes apply from the next frame.
    Options& options() { return options_; }
    int protocol() const { return protocol_; }

private:
    void take(net::Message message);
    void finish_joining(Content content);

    std::unique_ptr<net::Transport> transport_;
    std::string player_name_;
    Options options_;
    platform::Workers& workers_;
    int protocol_ = 0;

    std::optional<Joining> joining_;
    /// Servers tell of the time and of movement before there is a Play to hear it.
    std::vector<net::Message> early_messages_;
    std::optional<Play> play_;
};

} // namespace welkin::game
