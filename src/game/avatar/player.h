#pragma once

#include "game/options.h"
#include "net/messages.h"
#include "net/object_commands.h"
#include "net/requests.h"
#include "world/collision.h"

namespace welkin::game {

using Keys = net::request::Keys;

/// How the player moves: walking, jumping, sneaking, swimming, climbing and flying.
class Player {
public:
    Player(const world::Map& map, const content::NodeTable& nodes) : map_(map), nodes_(nodes) {}

    /// In radians: left and down are positive.
    void turn(float by_yaw, float by_pitch);
    /// `modes` are those that the player has both chosen and been allowed.
    void move(double seconds, const Keys& keys, const MoveModes& modes);

    glm::dvec3 eye() const { return position + glm::dvec3(0, body.eye_height, 0); }
    bool on_ground() const { return on_ground_; }

    // The server may set any of these at any time.
    glm::dvec3 position{}; ///< Of the feet.
    glm::dvec3 velocity{};
    float yaw = 0;
    float pitch = 0;
    net::message::Movement movement{};
    net::PhysicsOverride physics;
    net::Body body;

private:
    enum class Medium { air, liquid, ladder, flight };

    void step(double seconds, const Keys& keys, const MoveModes& modes);
    Medium medium(const MoveModes& modes) const;
    void steer(double seconds, const Keys& keys, Medium medium, bool fast);
    void resist(double seconds, Medium medium);
    void travel(glm::dvec3 wanted, bool holds_edges);
    const content::NodeDefinition& node_at(double height) const;

    const world::Map& map_;
    const content::NodeTable& nodes_;
    bool on_ground_ = false;
    bool in_liquid_ = false;
};

} // namespace welkin::game
