#include "game/play.h"

#include "game/dispatch.h"
#include "game/light_sources.h"
#include "game/log.h"
#include "sky/packet.h"

#include <algorithm>
#include <cmath>

namespace welkin::game {
namespace {

namespace message = net::message;

/// The sky mod normally answers within a server step.
constexpr double max_seconds_for_sky = 2;
constexpr double seconds_between_trims = 2;
constexpr double seconds_to_settle = 1;

void send_all(net::Transport& transport, std::vector<net::Outgoing> packets) {
    for (net::Outgoing& packet : packets)
        transport.send(std::move(packet));
}

} // namespace

Play::Play(Content content, std::string player_name, float position_interval, net::Transport& transport,
           const Options& options, platform::Workers& workers)
    : content_(std::move(content)), transport_(transport), block_limit_(static_cast<std::size_t>(options.block_limit)),
      position_interval_(std::clamp(position_interval, 0.02F, 1.0F)),
      server_has_sky_mod_(content_.library->contains(sky::marker_texture)), scenery_(content_, options, workers),
      player_(scenery_.terrain().map(), content_.appearance->nodes()),
      objects_(scenery_.terrain().map(), content_.appearance->nodes(), std::move(player_name)),
      cast_(content_, scenery_.terrain().map(), workers) {
    scenery_.particles().set_objects(objects_);
    transport_.send(net::request::ready("Welkin " WELKIN_VERSION));
    if (server_has_sky_mod_)
        transport_.send(net::request::field_after_ready(sky::hello_field, sky::hello(scenery_.lights().enabled())));
}

void Play::take(net::Message& message) {
    dispatch(message, [this](auto& body) -> decltype(handle(body)) { handle(body); });
}

void Play::handle(const message::Block& block) {
    scenery_.terrain().set_block(block.position, world::read_network_block(block.compressed));
    unacknowledged_blocks_.push_back(block.position);
    last_block_at_ = seconds_;
}

void Play::handle(const message::NodeChange& change) {
    scenery_.terrain().set_node(change.position, {change.content, change.param1, change.param2});
}

void Play::handle(const message::NodeRemoval& removal) {
    scenery_.terrain().set_node(removal.position, {content::air_id});
}

void Play::handle(const message::Teleport& teleport) {
    player_.position = teleport.position;
    player_.yaw = player_.pitch = 0;
    player_.turn(teleport.yaw, teleport.pitch);
    placed_ = true;
    next_report_at_ = seconds_;
}

template <typename Decode>
void Play::obey(net::ObjectId id, Decode decode, std::string_view bytes) {
    try {
        net::ObjectCommand command = decode(bytes);
        if (const entities::Object* self = objects_.local_player(); self && self->id == id) {
            if (const auto* properties = std::get_if<net::object::Properties>(&command))
                player_.body = properties->body;
            else if (const auto* physics = std::get_if<net::PhysicsOverride>(&command))
                player_.physics = *physics;
            const auto* animation = std::get_if<net::object::PlayAnimation>(&command);
            if (animation && !local_animation_.take_from_server(*animation))
                return;
        }
        objects_.apply(id, std::move(command));
    } catch (const wire::FormatError& error) {
        problems_.add(std::string("Ignored a message about an object: ") + error.what());
    }
}

void Play::handle(const message::ObjectRoster& roster) {
    for (const net::ObjectId id : roster.removed)
        objects_.remove(id);
    for (const message::ObjectRoster::Arrival& arrival : roster.added) {
        objects_.add(arrival.id, arrival.player_name, arrival.health);
        obey(arrival.id, net::decode_object_placement, arrival.placement);
        for (const std::string& command : arrival.commands)
            obey(arrival.id, net::decode_object_command, command);
    }
}

void Play::handle(const message::ObjectCommands& commands) {
    for (const auto& [id, command] : commands.entries)
        obey(id, net::decode_object_command, command);
}

void Play::handle(const message::Death& death) {
    chat_.emplace_back("You died.");
    transport_.send(net::request::respawn(death.by_form));
}

void Play::handle(const message::Chat& chat) {
    chat_.push_back(plain_text(chat.text));
}

void Play::handle(const message::LegacySky& legacy) {
    using Part = message::LegacySky::Part;
    switch (legacy.part) {
    case Part::sky: return scenery_.sky().receive_legacy(sky::LegacyPacket::sky, legacy.body);
    case Part::sun: return scenery_.sky().receive_legacy(sky::LegacyPacket::sun, legacy.body);
    case Part::moon: return scenery_.sky().receive_legacy(sky::LegacyPacket::moon, legacy.body);
    case Part::stars: return scenery_.sky().receive_legacy(sky::LegacyPacket::stars, legacy.body);
    case Part::clouds: return scenery_.sky().receive_legacy(sky::LegacyPacket::clouds, legacy.body);
    }
}

void Play::handle(const message::Particles& particles) {
    for (const std::string& body : particles.bodies)
        scenery_.particles().receive_particle(body);
}

void Play::handle(const message::ParticleSpawner& spawner) {
    scenery_.particles().receive_spawner(spawner.body, spawner.protocol);
}

void Play::handle(const message::ParticleSpawnerRemoval& removal) {
    scenery_.particles().swarm().remove_spawner(removal.id);
}

void Play::say(std::string_view text) {
    transport_.send(net::request::chat(text));
}

bool Play::has_privilege(std::string_view name) const {
    return std::find(privileges_.begin(), privileges_.end(), name) != privileges_.end();
}

bool Play::settled() const {
    return showing_ && seconds_ - last_block_at_ > seconds_to_settle && scenery_.terrain().map().block_count() > 0 &&
           scenery_.terrain().settled() && !scenery_.sky().loading() && !cast_.wardrobe().busy();
}

Viewpoint Play::viewpoint(const Controls& controls, const MoveModes& modes) const {
    Viewpoint viewpoint{player_.eye(), player_.yaw,       player_.pitch,    controls.viewport,
                        controls.view, time_.time_of_day, day_night_ratio_, modes.fly && modes.noclip};
    // Games set a rider's eye offset from the origin of the vehicle, not from the seat.
    if (const entities::Object* vehicle = objects_.local_vehicle())
        viewpoint.eye += vehicle->position - player_.position;
    rig_.apply(viewpoint, scenery_.terrain().map(), content_.appearance->nodes());
    // A server that limits the view means its fog to be seen.
    viewpoint.view.fog |= scenery_.sky().legacy().air.fog_distance && !has_privilege("debug");
    return viewpoint;
}

void Play::report(const Controls& controls, const Viewpoint& viewpoint) {
    const float range = scenery_.range(viewpoint.view);
    send_all(transport_, net::request::got_blocks(std::exchange(unacknowledged_blocks_, {})));
    if (seconds_ >= next_trim_at_) {
        next_trim_at_ = seconds_ + seconds_between_trims;
        send_all(transport_, net::request::forgot_blocks(scenery_.terrain().trim(block_limit_, viewpoint.eye, range)));
    }
    if (seconds_ >= next_report_at_) {
        next_report_at_ = seconds_ + position_interval_;
        const render::Camera camera = camera_at(viewpoint);
        const float aspect =
            std::max(static_cast<float>(camera.viewport.x) / static_cast<float>(camera.viewport.y), 1.0F);
        const float widest_fov = 2 * std::atan(aspect * std::tan(camera.fov_y / 2));
        transport_.send(
            net::request::player_state({player_.position, player_.velocity, player_.yaw, player_.pitch, controls.keys,
                                        widest_fov, range, rig_.mode() == CameraMode::in_front}));
    }
}

void Play::move(double seconds, const Controls& controls, const MoveModes& modes) {
    player_.turn(controls.turn.x, controls.turn.y);
    const bool carried = objects_.local_vehicle();
    if (!carried)
        player_.move(seconds, controls.keys, modes);
    objects_.place_local_player(player_.position, player_.yaw);
    local_animation_.update(objects_, controls.keys);
    objects_.advance(static_cast<float>(seconds));
    if (carried) {
        player_.position = objects_.local_player()->position;
        player_.velocity = {};
    }
}

SelfView Play::self_view() const {
    const double pace = player_.on_ground() ? std::hypot(player_.velocity.x, player_.velocity.z) : 0;
    return {rig_.mode() == CameraMode::first_person,
            hud_flags_ & message::HudFlags::wielded_item ? &hotbar_.shown() : nullptr, static_cast<float>(pace)};
}

bool Play::first_picture_is_ready() const {
    const bool sky_is_known = !server_has_sky_mod_ || scenery_.sky().has_snapshot();
    return (sky_is_known && !scenery_.sky().loading()) || seconds_ > max_seconds_for_sky;
}

const render::Frame* Play::advance(double seconds, const Controls& controls) {
    seconds_ += seconds;
    time_.time_of_day = glm::fract(time_.time_of_day + time_.days_per_second * seconds);
    if (!placed_)
        return nullptr;

    const MoveModes modes{controls.modes.fly && has_privilege("fly"), controls.modes.fast && has_privilege("fast"),
                          controls.modes.noclip && has_privilege("noclip")};
    if (hotbar_.choose(controls.slot))
        transport_.send(net::request::wield(hotbar_.slot()));
    if (controls.next_camera)
        rig_.cycle();
    move(seconds, controls, modes);
    const Viewpoint now = viewpoint(controls, modes);
    report(controls, now);
    scenery_.lights().set_sources(light_sources(scenery_.lights(), objects_, player_, wielded_item().name));

    if (!showing_) {
        scenery_.prepare_sky(now);
        showing_ = first_picture_is_ready();
    }
    if (!showing_)
        return nullptr;
    render::Frame& frame = scenery_.advance(seconds, now);
    frame.entities = &cast_.advance(seconds, objects_, frame, self_view());
    return &frame;
}

} // namespace welkin::game
