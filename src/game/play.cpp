#include "game/play.h"

#include "game/acting/actions.h"
#include "game/avatar/avatar.h"
#include "game/conversation.h"
#include "game/dispatch.h"
#include "game/entities/cast.h"
#include "game/entities/object_feed.h"
#include "game/forms/forms.h"
#include "game/hud/hud.h"
#include "game/inventories/inventories.h"
#include "game/light_sources.h"
#include "game/map_feed.h"
#include "game/pushed_media.h"
#include "game/scenery.h"
#include "game/scenery_feed.h"
#include "game/sounds/sounds.h"
#include "net/password_change.h"

namespace welkin::game {

namespace {

namespace message = net::message;

constexpr double seconds_to_settle = 1;

} // namespace

struct Play::Parts {
    Parts(Content joined, const Admission& admission, net::Transport& transport, const Options& options,
          platform::Workers& workers)
        : content(std::move(joined)), scenery(content, options, workers),
          objects(scenery.terrain().map(), content.appearance->nodes(), admission.player_name),
          venue{content,
                options,
                transport,
                workers,
                scenery,
                objects,
                problems,
                admission.protocol,
                admission.player_name},
          avatar(venue, sounds, admission.position_interval) {
        scenery.particles().set_objects(objects);
    }

    void handle(const message::Privileges& privileges) { venue.privileges = privileges.names; }
    void handle(const message::HudFlags& flags) { venue.hud_flags = (venue.hud_flags & ~flags.cleared) | flags.set; }
    void handle(const message::ForClientMods&) {}
    /// It tunes shadows, bloom and exposure, which are not drawn.
    void handle(const message::Lighting&) {}

    Content content;
    Scenery scenery;
    entities::World objects;
    ProblemLog problems;
    Venue venue;

    Sounds sounds{venue};
    Avatar avatar;
    MapFeed map_feed{venue};
    ObjectFeed object_feed{venue, avatar};
    SceneryFeed scenery_feed{venue};
    PushedMedia pushed_media{venue};
    net::PasswordChange password_change{venue.transport};
    Conversation conversation{venue};
    Hud hud{venue};
    Inventories inventories{venue};
    Forms forms{venue, inventories};
    Actions actions{venue, avatar, inventories, forms, sounds};
    Cast cast{content, scenery.terrain().map(), venue.workers};

    bool showing = false;
    std::size_t unhandled_packets = 0;
};

Play::Play(Content content, const Admission& admission, net::Transport& transport, const Options& options,
           platform::Workers& workers) {
    transport.send(net::request::ready("Welkin " WELKIN_VERSION));
    parts_ = std::make_unique<Parts>(std::move(content), admission, transport, options, workers);
}

Play::~Play() = default;

void Play::take(net::Message& message) {
    Parts& parts = *parts_;
    if (const auto* element = std::get_if<message::HudAdded>(&message);
        element && parts.scenery.receive_hud_name(element->name))
        return;
    if (offer(message, parts, parts.map_feed, parts.object_feed, parts.scenery_feed, parts.pushed_media, parts.sounds,
              parts.avatar, parts.conversation, parts.hud, parts.inventories, parts.forms, parts.actions,
              parts.password_change))
        return;
    ++parts.unhandled_packets;
    if (const auto* unknown = std::get_if<message::Unknown>(&message))
        parts.problems.add("Ignored a packet of the unknown kind " + std::to_string(unknown->command));
}

const render::Frame* Play::advance(double seconds, const Controls& controls) {
    Parts& parts = *parts_;
    Scenery& scenery = parts.scenery;
    parts.pushed_media.advance(seconds);
    if (controls.paused)
        seconds = 0;
    parts.scenery_feed.advance(seconds);
    if (!parts.avatar.is_placed())
        return nullptr;

    scenery.follow(parts.venue.options);
    parts.inventories.advance(seconds, controls);
    Viewpoint viewpoint = parts.avatar.advance(seconds, controls);
    parts.scenery_feed.complete(viewpoint);
    parts.actions.advance(seconds, controls, viewpoint);
    parts.hud.advance(seconds, controls);
    parts.map_feed.advance(seconds, viewpoint);
    parts.sounds.advance(seconds, controls, viewpoint);
    scenery.lights().set_sources(
        light_sources(scenery.lights(), parts.objects, parts.avatar.player(), parts.inventories.wielded().name));

    if (!parts.showing) {
        scenery.prepare_sky(viewpoint);
        if (!(parts.showing = parts.scenery_feed.sky_is_ready()))
            return nullptr;
    }
    render::Frame& frame = scenery.advance(seconds, viewpoint);
    const bool shows_hand = parts.venue.hud_flags & message::HudFlags::wielded_item && parts.hud.is_shown();
    const SelfView self{parts.avatar.camera_mode() == CameraMode::first_person,
                        shows_hand ? &parts.actions.hand() : nullptr};
    frame.entities = &parts.cast.advance(seconds, parts.objects, frame, self);
    frame.marks = parts.actions.marks();
    return &frame;
}

bool Play::settled() const {
    const Parts& parts = *parts_;
    const Terrain& terrain = parts.scenery.terrain();
    return parts.showing && parts.map_feed.seconds_since_block() > seconds_to_settle &&
           terrain.map().block_count() > 0 && terrain.settled() && !parts.scenery.restyling() &&
           !parts.scenery.sky().loading() && !parts.cast.wardrobe().busy();
}

std::size_t Play::unhandled_packets() const {
    return parts_->unhandled_packets;
}

Venue& Play::venue() const {
    return parts_->venue;
}

Actions& Play::actions() const {
    return parts_->actions;
}

Avatar& Play::avatar() const {
    return parts_->avatar;
}

const Cast& Play::cast() const {
    return parts_->cast;
}

Conversation& Play::conversation() const {
    return parts_->conversation;
}

Forms& Play::forms() const {
    return parts_->forms;
}

Hud& Play::hud() const {
    return parts_->hud;
}

Inventories& Play::inventories() const {
    return parts_->inventories;
}

net::PasswordChange& Play::password_change() const {
    return parts_->password_change;
}

Sounds& Play::sounds() const {
    return parts_->sounds;
}

} // namespace welkin::game
