#pragma once

#include "content/node_table.h"
#include "world/daylight.h"
#include "world/map.h"

namespace welkin::world {

struct SkySight {
    bool sky_visible = true;
    float brightness = 1; ///< Of the surroundings in view, in 0..1.
};

/// Tells a cave from the open air, by the light that lies some way off around the view direction.
class SkyProbe {
public:
    SkyProbe(const Map& map, const content::NodeTable& nodes, const LightCurve& curve)
        : map_(map), nodes_(nodes), curve_(curve) {}

    /// The same place gives the same answer, so the sky never flickers.
    SkySight look(glm::dvec3 eye, glm::vec3 forward, float view_range, float day_night_ratio) const;

private:
    struct Ray;
    struct Finding {
        bool sunlit = false;
        std::optional<float> brightness;
    };
    Finding follow(const Ray& ray, float day_night_ratio) const;
    float brightness_of(Node node, float day_night_ratio) const;

    const Map& map_;
    const content::NodeTable& nodes_;
    LightCurve curve_;
};

} // namespace welkin::world
