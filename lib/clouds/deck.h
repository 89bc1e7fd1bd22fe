#pragma once

#include "clouds/options.h"
#include "clouds/scene.h"
#include "sky/legacy.h"

namespace welkin::clouds {

/// The drifting clouds of set_clouds. While they are hidden, call nothing, and they stand still.
class Deck {
public:
    explicit Deck(const Options& options);
    /// The pattern stays.
    void follow(const Options& options);

    /// Lets `seconds` pass, with the server's latest settings.
    void advance(double seconds, const sky::LegacyClouds& settings);
    /// Whether the eye is inside a 3D cloud.
    bool surrounds(glm::dvec3 eye) const;
    /// Empty if there is nothing to see. The mesh is the last one, unless the eye's cell or the density has changed.
    std::optional<Scene> seen_from(glm::dvec3 eye);

private:
    double thickness() const;
    Cell cell_at(glm::dvec3 place) const;
    void shade(Scene& scene) const;

    Options options_;
    sky::LegacyClouds settings_;
    Pattern pattern_;
    glm::dvec2 drift_{};
    std::shared_ptr<const Mesh> mesh_;
    Cell mesh_center_{};
};

} // namespace welkin::clouds
