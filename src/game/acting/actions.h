#pragma once

#include "content/tool.h"
#include "game/acting/digging.h"
#include "game/acting/marker.h"
#include "game/acting/predictions.h"
#include "game/controls.h"
#include "game/entities/hand.h"
#include "net/messages.h"
#include "particles/random.h"

namespace welkin::game {

class Avatar;
class Forms;
class Inventories;
class Sounds;
struct Viewpoint;

/// What the player points at, and does to it.
class Actions {
public:
    Actions(Venue& venue, Avatar& avatar, Inventories& inventories, Forms& forms, Sounds& sounds);

    void handle(const net::message::Block& block) { predictions_.settle_block(block.position); }
    void handle(const net::message::NodeChange& change) { predictions_.settle_node(change.position); }
    void handle(const net::message::NodeRemoval& removal) { predictions_.settle_node(removal.position); }

    void advance(double seconds, const Controls& controls, const Viewpoint& viewpoint);

    const Target& target() const { return target_; }
    bool points_at_object() const { return target_.object() != nullptr; }
    /// Of the target, with the server's escapes.
    const std::string& info_text() const { return info_text_; }
    const Hand& hand() const { return hand_; }
    /// Valid until the next `advance`.
    const render::Marks* marks() const { return &marker_.marks(); }

private:
    struct Button {
        bool pressed = false; ///< In this frame.
        bool down = false;
    };
    using Site = Digging::Site;

    void take_up_tool();
    Target find_target(const Viewpoint& viewpoint) const;
    std::string find_info_text() const;

    void act_with_dig_button(float seconds, Button button);
    /// Gives the sound that the node makes while it lasts.
    content::Sound dig(float seconds, const Site& site);
    void punch(std::uint16_t id);
    void act_with_place_button(float seconds, Button button);
    void place(const Site& site);
    bool is_in_the_way(glm::ivec3 position, world::Node node) const;

    void throw_chips(glm::ivec3 position, world::Node node, int count);
    void move_hand(float seconds, const Controls& controls);
    void send(net::request::Interaction interaction, const net::request::Pointed& pointed);

    Venue& venue_;
    Avatar& avatar_;
    Inventories& inventories_;
    Forms& forms_;
    Sounds& sounds_;
    const ActingOptions& options_;
    const world::Map& map_;
    const content::NodeTable& nodes_;
    const content::ItemTable& items_;

    Aim aim_{map_, nodes_, venue_.objects};
    Marker marker_{venue_};
    Digging digging_{options_, marker_.crack_stages()};
    Predictions predictions_{venue_};
    Hand hand_;
    particles::Random random_;

    content::ItemStack held_;
    content::ItemStack bare_hand_;
    content::Tool tool_{items_, held_, bare_hand_, venue_.protocol};
    Target target_;
    std::string info_text_;
    float seconds_since_punch_ = INFINITY;
    float seconds_holding_place_ = 0;
    float chips_due_ = 0;
};

} // namespace welkin::game
