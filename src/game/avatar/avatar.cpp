#include "game/avatar/avatar.h"

#include "game/scenery.h"
#include "game/sounds/sounds.h"

#include <utility>

namespace welkin::game {
namespace {

/// Games may have sounds of these names.
constexpr float own_gain = 0.5F;
constexpr float others_footstep_gain = 0.6F;
constexpr float farthest_zoom = 4000;
/// Of a report that says nothing new, in case the first was lost.
constexpr int most_repeats = 4;

float widest_fov(const Viewpoint& viewpoint) {
    const render::Camera camera = camera_at(viewpoint);
    const float aspect = std::max(static_cast<float>(camera.viewport.x) / static_cast<float>(camera.viewport.y), 1.0F);
    return 2 * std::atan(aspect * std::tan(camera.fov_y / 2));
}

} // namespace

Avatar::Avatar(Venue& venue, Sounds& sounds, float position_interval)
    : venue_(venue), sounds_(sounds), position_interval_(std::clamp(position_interval, 0.02F, 1.0F)),
      player_(venue.scenery.terrain().map(), venue.content.appearance->nodes(), venue.objects.crowd()) {
    lens_.advance(0, venue.options.view.fov_degrees, false);
}

void Avatar::handle(const net::message::Teleport& teleport) {
    player_.place(teleport.position);
    player_.yaw = player_.pitch = 0;
    player_.turn(teleport.yaw, teleport.pitch);
    pilot_.stop_turning();
    placed_ = true;
    seconds_to_report_ = 0;
    last_report_.clear();
}

void Avatar::handle(const net::message::Health& health) {
    const entities::Object* self = venue_.objects.local_player();
    if (vitals_.take(health, self ? self->properties.max_health : net::object::Properties().max_health))
        sounds_.play({"player_damage", own_gain});
}

bool Avatar::take(const net::ObjectCommand& command) {
    if (const auto* properties = std::get_if<net::object::Properties>(&command)) {
        player_.body = properties->body;
        lens_.zoom = properties->zoom_fov;
    } else if (const auto* physics = std::get_if<net::PhysicsOverride>(&command)) {
        player_.physics = *physics;
    }
    const auto* animation = std::get_if<net::object::PlayAnimation>(&command);
    return !animation || local_animation_.take_from_server(*animation);
}

MoveModes Avatar::modes() const {
    const MoveModes& chosen = venue_.options.moving.modes;
    return {chosen.fly && venue_.has_privilege("fly"), chosen.fast && venue_.has_privilege("fast"),
            chosen.noclip && venue_.has_privilege("noclip")};
}

bool Avatar::is_dead() const {
    const entities::Object* self = venue_.objects.local_player();
    return vitals_.health() == 0 && !(self && self->armor["immortal"] != 0);
}

void Avatar::look(double seconds, glm::vec2 turn, const MovingOptions& options) {
    // From in front, the picture still follows the mouse.
    const glm::vec2 scale = lens_.turn_scale() * glm::vec2(1, rig_.mode() == CameraMode::in_front ? -1 : 1);
    const glm::vec2 due = pilot_.smoothed(turn * scale, seconds, options);
    player_.turn(due.x, due.y);
}

Player::Events Avatar::move(double seconds, const Keys& keys, const MovingOptions& options) {
    entities::World& objects = venue_.objects;
    if (const entities::Object* self = objects.local_player())
        player_.id = self->id;
    const bool carried = objects.local_vehicle();
    Player::Events events = carried ? Player::Events() : player_.move(seconds, keys, options);
    objects.place_local_player(player_.seen_position(), player_.yaw);
    const bool hurries = options.modes.fast && (keys.aux1 || (options.modes.fly && !player_.on_ground()));
    local_animation_.update(objects, keys, hurries);
    objects.advance(static_cast<float>(seconds));
    if (carried)
        player_.ride(objects.local_player()->position);
    return events;
}

void Avatar::play_steps(Gait::Beat beat) {
    const entities::Object* self = venue_.objects.local_player();
    if (self && self->properties.makes_footsteps) {
        if (beat.footstep)
            sounds_.play(player_.trodden_node().sound_footstep);
        if (beat.jump)
            sounds_.play({"player_jump", own_gain});
    }
    for (const glm::dvec3& foot : venue_.objects.footfalls()) {
        const world::Node under = venue_.scenery.terrain().map().node(world::node_around(foot - glm::dvec3(0, 0.5, 0)));
        content::Sound sound = venue_.content.appearance->nodes()[under.content].sound_footstep;
        sound.gain *= others_footstep_gain;
        sounds_.play(sound, foot);
    }
}

int Avatar::damage_of(const Player::Events& events) const {
    int points = 0;
    if (const entities::Object* self = venue_.objects.local_player(); self && !is_dead())
        for (const world::Impact& landing : events.falls)
            points = std::max(points, fall_damage(landing, venue_.content.appearance->nodes(), self->armor));
    return points;
}

Viewpoint Avatar::viewpoint(glm::ivec2 viewport, const MovingOptions& options) {
    // Games set a rider's eye offset from the origin of the vehicle, not from the seat.
    const entities::Object* vehicle = venue_.objects.local_vehicle();
    const glm::dvec3 eye = vehicle ? vehicle->position + glm::dvec3(0, player_.body.eye_height, 0) : player_.eye();
    head_ = rig_.head(eye, player_.yaw);

    Viewpoint viewpoint{head_, player_.yaw, player_.pitch, viewport, venue_.options.view};
    viewpoint.through_walls = options.modes.fly && options.modes.noclip;
    viewpoint.view.fov_degrees = lens_.degrees();
    float& range = viewpoint.view.range;
    range = std::max(range, std::min(range * range_scale(widest_fov(viewpoint)), farthest_zoom));
    viewpoint.roll = vitals_.tilt();
    viewpoint.eye.y -= vitals_.dip();
    rig_.apply(viewpoint, gait_.sway() * double{options.view_bobbing}, venue_.scenery.terrain().map(),
               venue_.content.appearance->nodes());
    return viewpoint;
}

void Avatar::report(double seconds, const Keys& keys, const Viewpoint& viewpoint, bool at_once) {
    state_ = {player_.position,
              player_.velocity,
              player_.yaw,
              player_.pitch,
              keys,
              widest_fov(viewpoint),
              venue_.scenery.range(viewpoint.view),
              rig_.mode() == CameraMode::in_front};
    state_.keys.jump |= player_.is_autojumping();
    const bool keys_changed = relay_.advance(seconds, state_.keys);
    seconds_to_report_ -= seconds;
    if (seconds_to_report_ > 0 && !keys_changed && !at_once)
        return;
    seconds_to_report_ = position_interval_;
    net::request::PlayerState told = state_;
    told.keys = relay_.keys();
    net::Outgoing packet = net::request::player_state(told);
    repeats_ = std::exchange(last_report_, packet.bytes) == packet.bytes ? std::min(repeats_, most_repeats) + 1 : 0;
    // A report that crosses a teleport upwards makes the server take the new place for a cheat, and undo it. So the
    // still and the dead, who are the usual ones to be moved, keep quiet.
    if (repeats_ <= most_repeats && !is_dead())
        venue_.transport.send(std::move(packet));
}

Viewpoint Avatar::advance(double seconds, const Controls& controls) {
    MovingOptions options = venue_.options.moving;
    options.modes = modes();
    const Keys keys = is_dead() ? Keys() : pilot_.keys(controls, options);
    if (controls.pressed.has(Action::camera_mode))
        rig_.cycle();
    lens_.advance(seconds, venue_.options.view.fov_degrees, keys.zoom);
    vitals_.advance(seconds);
    look(seconds, controls.turn, options);
    const Player::Events events = move(seconds, keys, options);
    play_steps(gait_.advance(seconds, player_, events, options.modes.fly));

    const Viewpoint now = viewpoint(controls.viewport, options);
    const int damage = damage_of(events);
    // The place comes first, as that is where a game leaves the bones.
    report(seconds, keys, now, damage > 0);
    if (damage > 0) {
        venue_.transport.send(net::request::fall_damage(damage));
        sounds_.play({"player_falling_damage", own_gain});
    }
    return now;
}

} // namespace welkin::game
