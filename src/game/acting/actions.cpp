#include "game/acting/actions.h"

#include "game/avatar/avatar.h"
#include "game/forms/forms.h"
#include "game/inventories/inventories.h"
#include "game/scenery.h"
#include "game/sounds/sounds.h"
#include "particles/debris.h"
#include "world/placement.h"

namespace welkin::game {
namespace {

using net::request::Interaction;

constexpr float seconds_between_punches = 0.2F;
constexpr float chips_per_second = 60;
constexpr int chips_per_node = 16;

content::Sound digging_sound(const content::NodeDefinition& node, std::string_view group) {
    return node.sound_dig.name == "__group" ? content::Sound{"default_dig_" + std::string(group), 0.5F}
                                            : node.sound_dig;
}

} // namespace

Actions::Actions(Venue& venue, Avatar& avatar, Inventories& inventories, Forms& forms, Sounds& sounds)
    : venue_(venue), avatar_(avatar), inventories_(inventories), forms_(forms), sounds_(sounds),
      options_(venue.options.acting), map_(venue.scenery.terrain().map()), nodes_(venue.content.appearance->nodes()),
      items_(*venue.content.items) {}

void Actions::advance(double seconds, const Controls& controls, const Viewpoint& viewpoint) {
    const auto step = static_cast<float>(seconds);
    // A server logs the dead and the unprivileged for trying.
    const bool may_act = venue_.has_privilege("interact") && !avatar_.is_dead() && !controls.paused;
    const auto button = [&](Action action) {
        return may_act ? Button{controls.pressed.has(action), controls.is_down(action)} : Button{};
    };

    take_up_tool();
    move_hand(step, controls);
    target_ = find_target(viewpoint);
    const Button dig_button = button(Action::dig);
    if (const std::optional<Site> given_up =
            digging_.advance(step, dig_button.down, tool_.definition().usable ? nullptr : target_.node());
        given_up && may_act)
        send(Interaction::stop_digging, *given_up);

    act_with_dig_button(step, dig_button);
    if (dig_button.down && !digging_.progress()) // The node may be gone.
        target_ = find_target(viewpoint);
    act_with_place_button(step, button(Action::place));

    predictions_.advance(seconds);
    info_text_ = find_info_text();
    marker_.update(target_, digging_.progress());
    for (const auto& [position, size] : venue_.objects.take_deaths())
        venue_.scenery.particles().swarm().add(particles::smoke_puff(position, size));
}

void Actions::take_up_tool() {
    if (held_ == inventories_.wielded() && bare_hand_ == inventories_.hand())
        return;
    held_ = inventories_.wielded();
    bare_hand_ = inventories_.hand();
    tool_ = content::Tool(items_, held_, bare_hand_, venue_.protocol);
}

Target Actions::find_target(const Viewpoint& viewpoint) const {
    const CameraMode mode = avatar_.camera_mode();
    if (mode == CameraMode::in_front || avatar_.is_dead())
        return {};
    const bool first_person = mode == CameraMode::first_person;
    const world::Ray ray{first_person ? viewpoint.eye : avatar_.head(), camera_at(viewpoint).forward(), tool_.range()};
    const Aim::Objects visible = first_person ? Aim::Objects::seen_in_first_person : Aim::Objects::all;
    return aim_.find(ray, tool_.definition(), digging_.ignores_objects() ? Aim::Objects::none : visible);
}

std::string Actions::find_info_text() const {
    if (target_.object())
        return venue_.objects.find(target_.object()->id)->properties.selection.info_text;
    if (!target_.node())
        return {};
    const glm::ivec3 position = target_.node()->under;
    if (const world::NodeMetadata* metadata = inventories_.metadata(position))
        return std::string(metadata->resolve(metadata->field("infotext")));
    return &nodes_[map_.node(position).content] == &nodes_[content::unknown_id] ? "Unknown node" : "";
}

void Actions::act_with_dig_button(float seconds, Button button) {
    seconds_since_punch_ += seconds;
    if (!button.down)
        return;
    const content::ItemDefinition& item = tool_.definition();
    bool swings = button.pressed;
    content::Sound impact;
    if (item.usable) {
        if (button.pressed)
            send(Interaction::use, target_.thing);
    } else if (target_.node()) {
        if (digging_.may_dig()) {
            impact = dig(seconds, *target_.node());
            swings = true;
        }
    } else if (target_.object()) {
        if (seconds_since_punch_ >= seconds_between_punches) {
            punch(target_.object()->id);
            swings = true;
        }
    } else {
        swings = true;
    }
    if (swings && !hand_.is_swinging()) {
        hand_.swing();
        sounds_.play(impact);
        sounds_.play(target_.node() || target_.object() ? item.sound_use : item.sound_use_air);
    }
}

content::Sound Actions::dig(float seconds, const Site& site) {
    const world::Node node = map_.node(site.under);
    const content::NodeDefinition& definition = nodes_[node.content];
    const std::optional<content::Tool::Dig> method = tool_.dig(definition.groups);
    const Digging::Step step = digging_.dig(site, method ? std::optional(method->seconds) : std::nullopt);
    if (step.began)
        send(Interaction::punch, site);
    if (!method)
        return {};
    if (!step.finished) {
        chips_due_ = std::min<float>(chips_due_ + chips_per_second * seconds, chips_per_node);
        const int chips = static_cast<int>(chips_due_);
        chips_due_ -= static_cast<float>(chips);
        throw_chips(site.under, node, chips);
        return digging_sound(definition, method->group);
    }

    send(Interaction::finish_digging, site);
    if (const std::optional<world::Node> remains = world::predict_dig(nodes_, items_, node))
        predictions_.show(site.under, *remains);
    throw_chips(site.under, node, chips_per_node);
    sounds_.play(definition.sound_dug);
    return {};
}

void Actions::punch(std::uint16_t id) {
    send(Interaction::punch, net::request::PointedObject{id});
    digging_.rest_after_punch();
    // It flashes at once, but only the server can say that it is dead.
    const entities::Object& object = *venue_.objects.find(id);
    if (const int damage = tool_.damage(object.armor, std::exchange(seconds_since_punch_, 0));
        damage > 0 && object.health > 1)
        venue_.objects.apply(id, net::object::Health{std::max(object.health - damage, 1)});
}

void Actions::act_with_place_button(float seconds, Button button) {
    seconds_holding_place_ = button.down && !options_.once_per_press ? seconds_holding_place_ + seconds : 0;
    if (target_.node() && (button.pressed || seconds_holding_place_ >= options_.seconds_between_places)) {
        seconds_holding_place_ = 0;
        hand_.swing();
        place(*target_.node());
    } else if (button.pressed) {
        send(target_.object() ? Interaction::place : Interaction::secondary_use, target_.thing);
    }
}

void Actions::place(const Site& site) {
    if (!avatar_.state().keys.sneak) {
        const bool is_clickable = nodes_[map_.node(site.under).content].rightclickable;
        if (is_clickable)
            send(Interaction::place, site);
        if (forms_.open_node(site.under) || is_clickable)
            return;
    }

    using enum world::Placement::Outcome;
    const content::ItemDefinition& item = items_[held_.name];
    const auto [outcome, position, node] =
        world::predict_placement(map_, nodes_, items_, {held_, site.under, site.above, avatar_.player().position});
    // Servers don't check for this.
    if (outcome == places && is_in_the_way(position, node))
        return sounds_.play(item.sound_place_failed);
    send(Interaction::place, site);
    if (outcome == places)
        predictions_.show(position, node);
    if (outcome != unknown)
        sounds_.play(outcome == places ? item.sound_place : item.sound_place_failed);
}

bool Actions::is_in_the_way(glm::ivec3 position, world::Node node) const {
    if (!nodes_[node.content].walkable || options_.builds_inside_player || avatar_.modes().noclip)
        return false;
    // Only the column under the player's middle counts, so that they can build a wall that they lean on.
    constexpr double slack = 0.01;
    const Player& player = avatar_.player();
    const auto cell_at = [&](double height) { return world::node_around(player.position + glm::dvec3(0, height, 0)); };
    return world::Area{cell_at(player.body.box_min.y + slack), cell_at(player.body.box_max.y - slack)}.contains(
        position);
}

void Actions::throw_chips(glm::ivec3 position, world::Node node, int count) {
    const float gravity = avatar_.player().movement.gravity * avatar_.player().physics.gravity;
    for (; count > 0; --count)
        venue_.scenery.particles().swarm().add(particles::chip_of(node, position, gravity, random_));
}

void Actions::move_hand(float seconds, const Controls& controls) {
    const Player& player = avatar_.player();
    const double pace = player.on_ground() ? std::hypot(player.velocity.x, player.velocity.z) : 0;
    const float interval = tool_.full_punch_interval();
    hand_.advance(seconds, inventories_.shown(),
                  {static_cast<float>(pace), options_.arm_inertia ? controls.turn : glm::vec2(0),
                   seconds_since_punch_ < interval ? seconds_since_punch_ / interval : 1});
}

void Actions::send(Interaction interaction, const net::request::Pointed& pointed) {
    venue_.transport.send(net::request::interact(interaction, inventories_.hotbar().slot(), pointed, avatar_.state()));
}

} // namespace welkin::game
