#include "game/avatar/avatar.h"

#include "game/scenery.h"

namespace welkin::game {

Avatar::Avatar(Venue& venue, Sounds&, float position_interval)
    : venue_(venue), position_interval_(std::clamp(position_interval, 0.02F, 1.0F)),
      player_(venue.scenery.terrain().map(), venue.content.appearance->nodes()) {}

void Avatar::handle(const net::message::Teleport& teleport) {
    player_.position = teleport.position;
    player_.yaw = player_.pitch = 0;
    player_.turn(teleport.yaw, teleport.pitch);
    placed_ = true;
    seconds_to_report_ = 0;
}

bool Avatar::take(const net::ObjectCommand& command) {
    if (const auto* properties = std::get_if<net::object::Properties>(&command))
        player_.body = properties->body;
    else if (const auto* physics = std::get_if<net::PhysicsOverride>(&command))
        player_.physics = *physics;
    const auto* animation = std::get_if<net::object::PlayAnimation>(&command);
    return !animation || local_animation_.take_from_server(*animation);
}

void Avatar::move(double seconds, const Keys& keys, const MoveModes& modes) {
    entities::World& objects = venue_.objects;
    const bool carried = objects.local_vehicle();
    if (!carried)
        player_.move(seconds, keys, modes);
    objects.place_local_player(player_.position, player_.yaw);
    local_animation_.update(objects, keys);
    objects.advance(static_cast<float>(seconds));
    if (carried) {
        player_.position = objects.local_player()->position;
        player_.velocity = {};
    }
}

Viewpoint Avatar::viewpoint(glm::ivec2 viewport, const MoveModes& modes) const {
    Viewpoint viewpoint{player_.eye(), player_.yaw, player_.pitch, viewport, venue_.options.view};
    viewpoint.through_walls = modes.fly && modes.noclip;
    // Games set a rider's eye offset from the origin of the vehicle, not from the seat.
    if (const entities::Object* vehicle = venue_.objects.local_vehicle())
        viewpoint.eye += vehicle->position - player_.position;
    rig_.apply(viewpoint, venue_.scenery.terrain().map(), venue_.content.appearance->nodes());
    return viewpoint;
}

void Avatar::report(const Keys& keys, const Viewpoint& viewpoint) {
    seconds_to_report_ = position_interval_;
    const render::Camera camera = camera_at(viewpoint);
    const float aspect = std::max(static_cast<float>(camera.viewport.x) / static_cast<float>(camera.viewport.y), 1.0F);
    const float widest_fov = 2 * std::atan(aspect * std::tan(camera.fov_y / 2));
    venue_.transport.send(
        net::request::player_state({player_.position, player_.velocity, player_.yaw, player_.pitch, keys, widest_fov,
                                    venue_.scenery.range(viewpoint.view), rig_.mode() == CameraMode::in_front}));
}

Viewpoint Avatar::advance(double seconds, const Controls& controls) {
    const MoveModes& chosen = venue_.options.moving.modes;
    const MoveModes modes{chosen.fly && venue_.has_privilege("fly"), chosen.fast && venue_.has_privilege("fast"),
                          chosen.noclip && venue_.has_privilege("noclip")};
    const ActionSet& held = controls.held;
    const Keys keys{held.has(Action::forward), held.has(Action::backward), held.has(Action::left),
                    held.has(Action::right),   held.has(Action::jump),     held.has(Action::aux1),
                    held.has(Action::sneak)};
    if (controls.pressed.has(Action::camera_mode))
        rig_.cycle();
    player_.turn(controls.turn.x, controls.turn.y);
    move(seconds, keys, modes);
    const Viewpoint now = viewpoint(controls.viewport, modes);
    if ((seconds_to_report_ -= seconds) <= 0)
        report(keys, now);
    return now;
}

} // namespace welkin::game
