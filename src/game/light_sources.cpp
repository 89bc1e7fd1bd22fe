#include "game/light_sources.h"

namespace welkin::game {
namespace {

/// An object may shine for each of these reasons at once. The first two are a Registry's kinds.
enum Reason : std::uint8_t { own, held, shown, reason_count };

/// Well inside the body, so that it is never in the floor or behind a wall.
glm::dvec3 light_offset(const net::Body& body, bool is_player) {
    return is_player ? glm::vec3(0, 0.8F * body.eye_height, 0) : (body.box_min + body.box_max) / 2.0F;
}

} // namespace

std::vector<lights::Source> light_sources(const DynamicLights& lights, const entities::World& objects,
                                          const Player& player, std::string_view held_item) {
    std::vector<lights::Source> sources;
    if (!lights.enabled())
        return sources;
    const auto add = [&](const entities::Object& object, Reason reason, const lights::Glow& glow) {
        const glm::dvec3 offset = light_offset(object.properties.body, !object.player_name.empty());
        if (glow.level > 0)
            sources.push_back({(object.serial + 1) * reason_count + reason, object.position + offset, glow});
    };
    if (const lights::Glow glow = lights.glow_of(held_item); glow.level > 0)
        sources.push_back({held, player.seen_position() + light_offset(player.body, true), glow});
    for (const auto& [id, object] : objects.all())
        if (!object.shown_item.empty() && object.properties.visible)
            add(object, shown, lights.glow_of(object.shown_item));
    for (const auto& [key, glow] : lights.registry().objects)
        if (const entities::Object* object = objects.find(key.first))
            add(*object, static_cast<Reason>(key.second), glow);
    return sources;
}

} // namespace welkin::game
