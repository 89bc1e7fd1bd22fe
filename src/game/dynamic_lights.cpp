#include "game/dynamic_lights.h"

#include "game/log.h"
#include "mesh/culling/view_volume.h"
#include "mesh/fluids/waterlogging.h"
#include "mesh/lighting.h"

#include <algorithm>

namespace welkin::game {

DynamicLights::DynamicLights(const Content& content, Terrain& terrain, lights::Quality quality)
    : items_(content.items), terrain_(terrain), quality_(quality),
      tracker_(content.appearance->nodes(), mesh::brightness_by_level(content.appearance->options()), quality) {}

void DynamicLights::start_afresh(lights::Quality quality) {
    quality_ = quality;
    tracker_.start_afresh(mesh::brightness_by_level(terrain_.appearance().options()), quality);
    // Changes to the map are not followed while the lights are off.
    lamps_ = {};
}

void DynamicLights::receive(std::uint8_t type, std::string_view body) {
    try {
        registry_.read(type, body);
    } catch (const wire::FormatError& error) {
        if (!std::exchange(has_warned_, true))
            log_problems(std::array{std::string("ignoring bad dynamic lights: ") + error.what()});
    }
}

lights::Glow DynamicLights::glow_of(std::string_view item_name) const {
    if (const content::ItemDefinition* item = items_ ? items_->find(item_name) : nullptr)
        item_name = item->name;
    if (const auto registered = registry_.items.find(item_name); registered != registry_.items.end())
        return registered->second;
    const content::NodeTable& nodes = terrain_.appearance().nodes();
    const std::optional<content::ContentId> node = nodes.find(item_name);
    return {.level = node ? static_cast<float>(nodes[*node].light_source) : 0};
}

bool DynamicLights::is_put_out(const lights::Source& source) const {
    if (!source.glow.water_sensitive)
        return false;
    const glm::ivec3 cell = world::node_around(source.position);
    const auto node_at = [&](glm::ivec3 step) { return terrain_.map().node(cell + step); };
    const mesh::Appearance& appearance = terrain_.appearance();
    return appearance.nodes()[node_at({}).content].liquid != content::LiquidType::none ||
           mesh::liquid_held(appearance, node_at);
}

void DynamicLights::advance(double seconds, render::Frame& frame) {
    const world::PositionSet changed_blocks = terrain_.take_changed_blocks();
    frame.lights = nullptr;
    if (!enabled())
        return;

    const lights::Budget budget = lights::budget_of(quality_);
    const glm::dvec3 eye = frame.camera.position;
    shining_ = moving_;
    std::erase_if(shining_, [this](const lights::Source& source) { return is_put_out(source); });
    lamps_.update(terrain_.map(), terrain_.appearance().nodes(), registry_, changed_blocks);
    lamps_.add_nearest(eye, budget.lights + 1, shining_);

    const mesh::ViewVolume view(frame.camera.world_clip_from_relative(), frame.terrain.range);
    const lights::Field& field = tracker_.advance(seconds, terrain_.map(), changed_blocks, shining_, eye,
                                                  [&](glm::vec3 min, glm::vec3 max) { return view.touches(min, max); });
    frame.lights = field.empty() ? nullptr : &field;
    frame.fine_light_range = budget.fine_range;
}

} // namespace welkin::game
