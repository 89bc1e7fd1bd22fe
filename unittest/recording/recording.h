#pragma once

#include "net/transport.h"

#include <deque>
#include <memory>

namespace welkin::test {

/// The packets that a server sent. An empty one marks where the test did something, or where a frame ends.
using Recording = std::deque<std::string>;

/// Blanks every media file that isn't ours. For protocol 48 and later.
Recording with_our_media_only(Recording recording);

std::string pack_recording(const Recording& recording);
Recording unpack_recording(std::string_view bytes);

/// Passes everything on, and keeps a copy.
class Recorder : public net::Transport {
public:
    Recorder(std::unique_ptr<net::Transport> inner, Recording& received)
        : inner_(std::move(inner)), received_(received) {}

    void send(net::Outgoing packet) override { inner_->send(std::move(packet)); }
    std::vector<std::string> receive() override;

private:
    std::unique_ptr<net::Transport> inner_;
    Recording& received_;
};

/// Gives the packets up to the next mark, and waits there until the test removes it.
class Replayer : public net::Transport {
public:
    explicit Replayer(Recording& recording) : recording_(recording) {}

    void send(net::Outgoing) override {}
    std::vector<std::string> receive() override;

private:
    Recording& recording_;
};

} // namespace welkin::test
