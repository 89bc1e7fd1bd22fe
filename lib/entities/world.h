#pragma once

#include "entities/object.h"

#include <map>
#include <utility>

namespace welkin::entities {

/// The objects that a server has in range of the player, the player's own among them.
class World {
public:
    /// An object with more parents above it stays where it was.
    static constexpr int max_attachment_depth = 64;

    World(const world::Map& map, const content::NodeTable& nodes, std::string local_player_name)
        : map_(map), nodes_(nodes), local_name_(std::move(local_player_name)) {}

    /// Replaces any object with that id.
    void add(ObjectId id, std::string player_name = {}, int health = 1, std::string entity_name = {});
    void remove(ObjectId id) { objects_.erase(id); }
    /// Ignores an id that isn't here. Throws wire::FormatError for an attachment that would close a loop.
    void apply(ObjectId id, net::ObjectCommand command);

    /// The client moves the player's own object, unless that is attached.
    void place_local_player(glm::dvec3 feet, float yaw);
    /// Moves and animates everything, and sets each object's `position` and `axes`.
    void advance(float seconds);

    struct Death {
        glm::dvec3 position;
        glm::vec3 size;
    };
    /// Of the objects that have lost the last of their health since the last call.
    std::vector<Death> take_deaths() { return std::exchange(deaths_, {}); }
    /// Where objects other than the player put a foot down in the last `advance`.
    const std::vector<glm::dvec3>& footfalls() const { return footfalls_; }
    /// What was solid after the last `advance`.
    const world::Crowd& crowd() const { return crowd_; }

    // These give null if there is none. An object stays at its address until it is removed.
    const Object* find(ObjectId id) const;
    const Object* local_player() const;
    /// What the player is attached to.
    const Object* local_vehicle() const { return local_player() ? parent_of(*local_player()) : nullptr; }
    const Object* parent_of(const Object& object) const;
    /// The player's own object, and most of what is attached to it.
    bool is_hidden_in_first_person(const Object& object) const;

    const std::map<ObjectId, Object>& all() const { return objects_; }
    std::map<ObjectId, Object>& all() { return objects_; }

private:
    void take(Object& object, net::object::Properties& properties) const;
    void take(Object& object, net::object::Attachment& attachment) const;
    void take(Object& object, net::object::Health health);
    void move_freely(Object& object, float seconds, world::Collider& collider);
    void gather_crowd();
    /// How many parents are above it, up to one past the limit.
    int depth_of(const Object& object) const;

    const world::Map& map_;
    const content::NodeTable& nodes_;
    std::string local_name_;
    ObjectId local_id_ = 0;
    std::uint64_t arrivals_ = 0;
    std::map<ObjectId, Object> objects_;
    std::vector<Death> deaths_;
    std::vector<glm::dvec3> footfalls_;
    world::Crowd crowd_;
};

} // namespace welkin::entities
