#include "game/pushed_media.h"

#include "game/content.h"
#include "game/media_download.h"
#include "net/requests/media.h"

namespace welkin::game {
namespace {

/// Before this, the flag of a push means the opposite: "ephemeral".
constexpr int cache_flag_protocol = 48;
constexpr std::size_t max_unacknowledged = 65536;

} // namespace

PushedMedia::PushedMedia(Venue& venue) : venue_(venue) {
    venue_.content.download->start_trickle();
}

void PushedMedia::handle(const net::message::MediaPush& push) {
    if (unacknowledged_.size() == max_unacknowledged)
        throw wire::FormatError("it pushes more media than it sends");
    venue_.content.download->push(push.name, push.sha1, push.flag == (venue_.protocol >= cache_flag_protocol));
    unacknowledged_.push_back(push);
}

void PushedMedia::handle(const net::message::MediaFiles& files) {
    venue_.content.download->receive(files);
}

void PushedMedia::advance(double seconds) {
    MediaDownload& download = *venue_.content.download;
    download.update(seconds, venue_.transport);
    // Even for a file that came wrong, or a mod would wait for ever.
    std::erase_if(unacknowledged_, [&](const net::message::MediaPush& push) {
        if (download.awaits(push.name))
            return false;
        venue_.transport.send(net::request::have_media(push.token));
        return true;
    });
}

} // namespace welkin::game
