#pragma once

#include "game/avatar/ledge.h"
#include "game/avatar/steering.h"
#include "world/collision/collider.h"

namespace welkin::game {

/// How the player moves: walking, jumping, sneaking, swimming, climbing and flying.
class Player {
public:
    /// Luanti's swimming and sinking depend on the length of its steps. This is theirs at 60 frames a second.
    static constexpr double tick = 1.0 / 120;

    /// What happened during a move.
    struct Events {
        bool jumped = false;
        bool landed = false;
        std::vector<world::Impact> falls;
    };

    Player(const world::Map& map, const content::NodeTable& nodes, const world::Crowd& crowd)
        : map_(map), nodes_(nodes), collider_(map, nodes, crowd) {}

    /// In radians: left and down are positive.
    void turn(float by_yaw, float by_pitch);
    /// `options.modes` are those that the player has both chosen and been allowed.
    Events move(double seconds, const Keys& keys, const MovingOptions& options);
    /// Puts the feet there, keeping the velocity.
    void place(glm::dvec3 feet);
    /// Stands in for `move` while attached.
    void ride(glm::dvec3 seat);
    void push(glm::dvec3 added_velocity) { push_ += added_velocity; }

    /// `position`, gliding between ticks and up steps.
    glm::dvec3 seen_position() const;
    glm::dvec3 eye() const { return seen_position() + glm::dvec3(0, body.eye_height, 0); }
    world::Bounds box() const { return world::Collider::box_at(position, body.box_min, body.box_max); }
    const Footing& footing() const { return footing_; }
    bool on_ground() const { return footing_.on_ground; }
    bool is_autojumping() const { return autojump_seconds_ > 0; }
    /// Whose footstep is heard.
    const content::NodeDefinition& trodden_node() const;

    // The server may set any of these at any time.
    glm::dvec3 position{}; ///< Of the feet.
    glm::dvec3 velocity{};
    float yaw = 0;
    float pitch = 0;
    net::message::Movement movement{};
    net::PhysicsOverride physics;
    net::Body body;
    net::ObjectId id = 0;

private:
    /// One part of a tick.
    struct Step {
        double seconds;
        const Keys& keys;
        const MovingOptions& options;
        const Abilities& abilities;
        Events& events;
    };

    void advance(const Step& step);
    void sense_medium(bool flies);
    world::Travel travel(const Step& step, double gravity);
    void sneak(const Step& step, const std::optional<world::Obstacle>& floor);
    void draw_up_onto(const Ledge& ledge, const Step& step);
    void sense_ground(const world::Travel& travel);
    void rebound(const Step& step, const world::Impact& impact);
    void consider_autojump(const Step& step, const world::Travel& travel);
    glm::ivec3 cell_at(double height) const;
    const content::NodeDefinition& node_at(double height) const { return nodes_[map_.node(cell_at(height)).content]; }

    const world::Map& map_;
    const content::NodeTable& nodes_;
    world::Collider collider_;
    Footing footing_;
    std::optional<Ledge> ledge_;
    glm::dvec3 push_{};
    double autojump_seconds_ = 0;
    bool owes_jump_ = false; ///< The key was down in a frame too short for a tick.

    double spare_seconds_ = 0;
    glm::dvec3 last_stride_{};
    double step_lag_ = 0; ///< How much of a step up is yet to be seen.
};

} // namespace welkin::game
