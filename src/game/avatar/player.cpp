#include "game/avatar/player.h"

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

namespace welkin::game {
namespace {

/// After a longer stall, the rest of the time is lost.
constexpr double longest_move = 2.5;
/// In nodes. A fast tick is cut into steps no longer than this, so that none skips a ladder or a puddle.
constexpr double longest_step = 0.1;
constexpr double top_speed = world::Collider::top_speed;
constexpr double world_edge = 32767;

constexpr float step_height_in_air = 0.2F;
constexpr double step_smoothing_rate = 23;
/// A sneaking player is drawn up onto a ledge that is less than this above the feet.
constexpr double sneak_height = 0.6;
constexpr double autojump_length = 0.1;

} // namespace

void Player::turn(float by_yaw, float by_pitch) {
    constexpr float full_turn = 2 * std::numbers::pi_v<float>;
    yaw = glm::mod(yaw + by_yaw, full_turn);
    pitch = std::clamp(pitch + by_pitch, glm::radians(-89.5F), glm::radians(89.5F));
}

void Player::place(glm::dvec3 feet) {
    position = glm::clamp(feet, -world_edge, world_edge);
    ledge_.reset();
    last_stride_ = {};
    step_lag_ = 0;
}

void Player::ride(glm::dvec3 seat) {
    place(seat);
    velocity = push_ = {};
    footing_ = {};
    autojump_seconds_ = 0;
}

glm::dvec3 Player::seen_position() const {
    return position - last_stride_ * (1 - spare_seconds_ / tick) - glm::dvec3(0, step_lag_, 0);
}

glm::ivec3 Player::cell_at(double height) const {
    // Feet that rest on a node are in the one above, whichever way they were rounded.
    return world::node_around(position + glm::dvec3(0, height + 1e-6, 0));
}

const content::NodeDefinition& Player::trodden_node() const {
    // In the air, look further down: it may be a landing, or shallow water.
    const double depth = footing_.wading ? 0 : footing_.on_ground ? 0.05 : 0.5;
    return node_at(box().min.y - position.y - depth);
}

void Player::sense_medium(bool flies) {
    // Going in takes deeper water than staying in, which lets a swimmer bob up onto the bank.
    const content::NodeDefinition& medium = node_at(footing_.swimming ? 0.1 : 0.5);
    footing_.swimming = medium.swimmable;
    footing_.resistance = medium.move_resistance;
    footing_.wading = node_at(0).swimmable;
    footing_.climbing = !flies && (node_at(0.5).climbable || node_at(-0.2).climbable);
}

world::Travel Player::travel(const Step& step, double gravity) {
    const float step_height = !body.may_step_up(velocity.y) ? 0
                              : footing_.on_ground          ? body.step_height
                                                            : step_height_in_air;
    const glm::dvec3 fall(0, -std::clamp(gravity, -top_speed / tick, top_speed / tick), 0);
    const world::Travel moved = collider_.move({box(), velocity, fall, step_height, id}, step.seconds);
    if (moved.floor)
        step_lag_ += std::max(moved.offset.y - std::max(velocity.y * step.seconds, 0.0), 0.0);
    position += moved.offset;
    velocity = moved.velocity;

    if (const auto& impact = moved.impacts[1]; impact && impact->speed < 0 && !step.options.modes.fly)
        step.events.falls.push_back(*impact);
    step.events.landed |= !footing_.on_ground && moved.floor && moved.floor->content;
    footing_.on_ground = moved.floor.has_value();
    return moved;
}

void Player::draw_up_onto(const Ledge& ledge, const Step& step) {
    const double below = ledge.box.max.y - position.y;
    if (below <= 0 || velocity.y > 0)
        return;
    const double lift = std::min(below * 22 * step.seconds + 0.01, below);
    if (below >= sneak_height &&
        !(physics.sneak_glitch && collider_.is_clear(box().moved({0, lift, 0}).grown(-0.1), id)))
        return;
    position.y += lift;
    // Catching a ledge breaks a fall no more gently than landing on it.
    step.events.falls.push_back({{ledge.box, map_.node(ledge.cell).content, ledge.cell}, std::exchange(velocity.y, 0)});
}

void Player::sneak(const Step& step, const std::optional<world::Obstacle>& floor) {
    if (!step.keys.sneak || !physics.sneak || step.options.modes.fly || footing_.swimming || footing_.climbing) {
        ledge_.reset();
        return;
    }
    Sneaker sneaker{position, box().max - box().min, physics.sneak_glitch};
    if (ledge_) {
        const bool is_supported = floor && sneaker.kept_on(floor->box) == position;
        if (!is_supported && ledge_->box.max.y - position.y < sneak_height) {
            position = sneaker.kept_on(ledge_->box, ledge_->is_rung);
            velocity = glm::mix(velocity, glm::dvec3(0), glm::notEqual(position, sneaker.feet));
        }
        draw_up_onto(*ledge_, step);
        sneaker.feet = position;
    }
    ledge_ = find_ledge(map_, nodes_, sneaker, ledge_);
    // A floor with no room above, such as a doorway's, has edges too.
    if (!ledge_ && floor && floor->content)
        ledge_ = {floor->cell, floor->box};
}

void Player::sense_ground(const world::Travel& travel) {
    const auto& impact = travel.impacts[1];
    const auto ground = impact && impact->speed < 0 ? impact->obstacle : travel.floor;
    const glm::ivec3 cell = ledge_ ? ledge_->cell : ground && ground->content ? ground->cell : cell_at(0);
    const content::NodeDefinition& under = nodes_[map_.node(cell).content];
    const content::NodeDefinition& over = nodes_[map_.node(cell + glm::ivec3(0, 1, 0)).content];
    footing_.may_rise = under.groups["disable_jump"] == 0 && over.groups["disable_jump"] == 0;
    footing_.may_descend = under.groups["disable_descend"] == 0 && over.groups["disable_descend"] == 0;
    footing_.slipperiness = under.walkable ? under.groups["slippery"] : 0;
    footing_.can_jump =
        footing_.may_rise && ((footing_.on_ground && !footing_.climbing) || (ledge_ && ledge_->is_rung));
}

void Player::rebound(const Step& step, const world::Impact& impact) {
    const double jump = step.abilities.jump_speed;
    // Only a positive rating lets the player add to a bounce or damp it.
    const bool is_controllable = nodes_[impact.obstacle.content.value_or(content::air_id)].groups["bouncy"] > 0;
    if (!is_controllable)
        footing_.can_jump = velocity.y <= jump;
    else if (step.keys.jump && jump > 0)
        velocity.y += jump * jump / (jump + 2.8 * velocity.y);
    else if (step.keys.sneak)
        velocity.y *= 2.0 / 3;
}

void Player::consider_autojump(const Step& step, const world::Travel& travel) {
    const Abilities& abilities = step.abilities;
    if (!footing_.can_jump || step.keys.jump || step.keys.sneak || step.keys.heading() == glm::ivec2(0) ||
        abilities.gravity <= 0)
        return;
    const double height = std::min<double>(abilities.jump_speed * abilities.jump_speed / (2 * abilities.gravity),
                                           world::Collider::largest_body);
    const world::Bounds inside = box().grown(-world::Obstacles::tolerance);
    const world::Bounds at_top = inside.moved({0, height, 0});
    for (const int axis : {0, 2}) {
        const auto& impact = travel.impacts[axis];
        if (!impact || !impact->obstacle.content)
            continue;
        glm::dvec3 onward(0);
        onward[axis] = std::copysign(0.05, impact->speed);
        if (collider_.is_clear({inside.min, at_top.max}, id) && collider_.is_clear(at_top.moved(onward), id))
            autojump_seconds_ = autojump_length;
    }
}

void Player::advance(const Step& step) {
    const MoveModes& modes = step.options.modes;
    const Abilities& abilities = step.abilities;
    const Effort effort = effort_of(step.keys, step.options, footing_, abilities);
    if (effort.jumps && velocity.y >= -0.5) {
        velocity.y = abilities.jump_speed;
        step.events.jumped = true;
    }
    velocity = glm::clamp(steered(velocity, effort, yaw, pitch, step.seconds), -top_speed, top_speed);
    const glm::dvec3 pushed = std::exchange(push_, {});

    if (modes.fly && modes.noclip) {
        position += velocity * step.seconds;
        footing_ = {};
        ledge_.reset();
        return;
    }
    // Until the player's own block is here, there is no telling what they stand on.
    if (map_.node(cell_at(0)).content == content::ignore_id) {
        velocity = {};
        return;
    }

    double gravity = 0;
    if (!modes.fly) {
        velocity = resisted(velocity, footing_, abilities, step.seconds);
        if (!footing_.climbing)
            gravity = !footing_.swimming ? abilities.gravity : effort.stays_afloat ? 0 : abilities.liquid_gravity;
    }
    velocity = glm::clamp(velocity + pushed, -top_speed, top_speed);
    sense_medium(modes.fly);
    const world::Travel moved = travel(step, gravity);
    sneak(step, moved.floor);
    sense_ground(moved);
    if (const auto& impact = moved.impacts[1]; impact && impact->rebound > 0 && footing_.may_rise)
        rebound(step, *impact);
    // Otherwise holding the key would make the ground as slippery as air.
    footing_.can_jump &= abilities.jump_speed != 0;
    if (step.options.autojump && !modes.fly)
        consider_autojump(step, moved);
}

Player::Events Player::move(double seconds, const Keys& keys, const MovingOptions& options) {
    const Abilities abilities(movement, physics);
    Events events;
    seconds = std::min(seconds, longest_move);
    owes_jump_ |= keys.jump;
    step_lag_ *= std::exp(-step_smoothing_rate * seconds);
    // The margin keeps rounding from losing a tick when a frame is a whole number of them.
    for (spare_seconds_ += seconds; spare_seconds_ > tick - 1e-9; spare_seconds_ -= tick) {
        Keys now = keys;
        now.jump |= std::exchange(owes_jump_, false) || is_autojumping();
        autojump_seconds_ = std::max(autojump_seconds_ - tick, 0.0);

        position = glm::clamp(position, -world_edge, world_edge);
        const glm::dvec3 before = position - glm::dvec3(0, step_lag_, 0);
        const int steps = 1 + static_cast<int>(std::min(glm::length(velocity), top_speed) * tick / longest_step);
        for (int done = 0; done < steps; ++done)
            advance({tick / steps, now, options, abilities, events});
        last_stride_ = position - glm::dvec3(0, step_lag_, 0) - before;
    }
    return events;
}

} // namespace welkin::game
