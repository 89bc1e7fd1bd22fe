#pragma once

#include "game/controls.h"
#include "game/hud/minimap.h"
#include "game/venue.h"
#include "hud/board.h"
#include "net/messages.h"

#include <span>
#include <utility>

namespace welkin::game {

struct HotbarImages {
    std::string row;
    std::string selection;
};

/// What the server has put on the screen, and what the player has chosen to see of it.
class Hud {
public:
    explicit Hud(Venue& venue) : venue_(venue), minimap_(venue) {}

    void handle(const net::message::HudAdded& added);
    void handle(const net::message::HudChanged& changed);
    void handle(const net::message::HudRemoved& removed) { board_.remove(removed.id); }
    void handle(const net::message::HotbarImage& image);
    void handle(const net::message::MinimapModes& modes);
    void handle(const net::message::Block& block) { minimap_.touch(block.position); }
    void handle(const net::message::NodeChange& change);
    void handle(const net::message::NodeRemoval& removal);
    void advance(double seconds, const Controls& controls);

    /// False while the player hides it, and with it the hand and the name tags.
    bool is_shown() const { return is_shown_; }
    /// Those to draw, from the back to the front. Valid until the next message or call.
    std::span<const hud::Element* const> elements();
    const HotbarImages& hotbar_images() const { return hotbar_images_; }
    Minimap& minimap() { return minimap_; }
    /// The answer to the player's last key, once. It may have a server's escapes.
    std::string take_notice() { return std::exchange(notice_, {}); }

private:
    template <typename Read>
    void guarded(Read read);
    bool has_own_minimap() const;
    void press_minimap_key();

    Venue& venue_;
    hud::Board board_;
    std::vector<const hud::Element*> shown_;
    HotbarImages hotbar_images_;
    Minimap minimap_;
    std::string notice_;
    bool is_shown_ = true;
};

} // namespace welkin::game
