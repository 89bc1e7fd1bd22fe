#pragma once

#include "net/object_commands.h"
#include "world/collision/collider.h"

namespace welkin::entities {

/// Carries an object on between the server's reports, and eases away the error that each report reveals.
class Motion {
public:
    void take(const net::object::Move& move);
    /// Puts it there at once, at rest.
    void hold(glm::dvec3 position);
    void advance(float seconds, net::ObjectId id, const net::object::Properties& properties, world::Collider& collider);

    glm::dvec3 position() const { return position_ + position_error_; }
    glm::vec3 rotation() const { return rotation_ + rotation_error_; }
    glm::vec3 velocity() const { return velocity_; }
    /// Where it is solid, which is not smoothed.
    world::Bounds box(const net::Body& body) const {
        return world::Collider::box_at(position_, body.box_min, body.box_max);
    }

private:
    void face_movement(float seconds, const net::object::Properties& properties);

    glm::dvec3 position_{};
    glm::dvec3 velocity_{};
    glm::dvec3 acceleration_{};
    glm::vec3 rotation_{};
    glm::dvec3 position_error_{};
    glm::vec3 rotation_error_{};
    float interval_ = 0.1F;
    bool placed_ = false;
};

} // namespace welkin::entities
