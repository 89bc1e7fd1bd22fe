#pragma once

#include "game/scenery.h"

namespace welkin::preview {

/// A camera that circles a box, and starts with all of it in view from every side.
class Orbit {
public:
    Orbit(glm::dvec3 low, glm::dvec3 high);

    /// Moves the eye to where its yaw and pitch face the target, and lets it see as far as the box goes.
    void place(game::Viewpoint& viewpoint) const;

    /// Positive steps go nearer.
    void zoom(float steps);
    /// Moves the target, within the box, so that what is there follows a drag. That is in heights of the picture, with
    /// y down.
    void pan(glm::vec2 drag, const game::Viewpoint& viewpoint);

private:
    double distance(const render::Camera& camera) const;

    glm::dvec3 low_;
    glm::dvec3 high_;
    glm::dvec3 target_;
    double radius_;
    /// The share of the distance that frames the box.
    double scale_ = 1;
};

} // namespace welkin::preview
