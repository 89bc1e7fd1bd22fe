#pragma once

#include "net/object_commands.h"
#include "world/collision.h"

namespace welkin::entities {

/// Carries an object on between the server's reports, and eases away the error that each report reveals.
class Motion {
public:
    void take(const net::object::Move& move);
    /// Puts it there at once, at rest.
    void hold(glm::dvec3 position);
    void advance(float seconds, const net::object::Properties& properties, const world::Map& map,
                 const content::NodeTable& nodes);

    glm::dvec3 position() const { return position_ + position_error_; }
    glm::vec3 rotation() const { return rotation_ + rotation_error_; }
    glm::vec3 velocity() const { return velocity_; }

private:
    void collide(glm::dvec3 wanted, const net::Body& body, const world::Map& map, const content::NodeTable& nodes);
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
