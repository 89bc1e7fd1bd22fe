#include "entities/light_probe.h"

#include "mesh/lighting.h"

#include <algorithm>

namespace welkin::entities {

LightProbe::LightProbe(const world::Map& map, const mesh::Appearance& appearance) : map_(map), appearance_(appearance) {
    follow(appearance.options());
}

void LightProbe::follow(const mesh::Options& options) {
    brightness_ = mesh::brightness_by_level(options);
    lamps_are_separate_ = options.lighting_style == mesh::LightingStyle::warm;
}

Light LightProbe::around(glm::dvec3 position, const net::Body& body, int glow) const {
    if (glow < 0)
        return {0, 1};
    std::optional<std::pair<int, int>> day_and_night;
    for (const glm::vec3 offset : {body.box_min, body.box_max, body.box_min / 2.0F + body.box_max / 2.0F}) {
        const world::Node node = map_.node(world::node_around(position + glm::dvec3(glm::clamp(offset, -1e3F, 1e3F))));
        if (node.content == content::ignore_id)
            continue;
        const mesh::Traits traits = appearance_.traits(node.content);
        const int night = std::max<int>(traits.holds_light ? node.night_light() : 0, traits.emission);
        const std::pair here(std::max(traits.holds_light ? node.day_light() : 0, night), night);
        day_and_night = std::max(day_and_night.value_or(here), here);
    }
    const auto [day, night] = day_and_night.value_or(std::pair(world::sunlight, 0));
    const auto share = [&](int level) { return brightness_[std::min(level + glow, world::sunlight)] / 255.0F; };
    const float lamps = std::min(share(night) + static_cast<float>(glow) * 2.5F / 255, 1.0F);
    return {lamps_are_separate_ && day > night ? share(day) : std::max(share(day) - lamps, 0.0F), lamps};
}

} // namespace welkin::entities
