#pragma once

#include "game/content.h"
#include "net/login.h"
#include "net/messages.h"
#include "platform/workers.h"

namespace welkin::game {

struct Progress {
    std::string_view activity;
    std::optional<float> fraction;
    std::string detail; ///< Such as a count of files. Often empty.
};

/// The way from a new connection to a game's Content: logging in, then definitions and media.
class Joining {
public:
    Joining(net::Account account, net::Transport& transport, const Options& options, platform::Workers& workers);

    /// False if the message isn't part of joining.
    bool take(net::Message& message);
    /// Gives the content once it is ready.
    std::optional<Content> update(double seconds);

    std::optional<int> protocol() const { return login_.protocol(); }
    Progress progress() const;
    /// How often the server wants the player's position, in seconds.
    float position_interval() const { return position_interval_.value_or(0); }

private:
    void handle(const net::message::Hello& hello);
    void handle(const net::message::LoginChallenge& challenge);
    void handle(const net::message::LoginAccepted& accepted);
    void handle(net::message::NodeDefinitions& nodes);
    void handle(net::message::ItemDefinitions& items);
    void handle(net::message::MediaList& list);
    void handle(const net::message::MediaFiles& files);
    bool download(double seconds);

    net::Transport& transport_;
    platform::Workers& workers_;
    Options options_;
    net::Login login_;
    std::optional<float> position_interval_;
    Definitions definitions_;
    std::shared_ptr<media::Library> library_;
    std::shared_ptr<media::Cache> cache_;
    std::shared_ptr<MediaDownload> download_;
    std::size_t files_needed_ = 0;
    std::size_t bytes_received_ = 0;
    double seconds_without_news_ = 0;
    std::future<Content> content_;
};

} // namespace welkin::game
