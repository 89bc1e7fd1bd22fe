#pragma once

#include "content/item_table.h"
#include "content/node_table.h"
#include "world/map.h"

namespace welkin::world {

struct Ray {
    glm::dvec3 origin;
    glm::dvec3 direction; ///< Of unit length.
    double length;
};

struct BoxHit {
    double distance;
    glm::ivec3 normal; ///< Zero if the ray begins inside.
};
std::optional<BoxHit> intersect(const Ray& ray, const content::Box& box);

/// About the node's centre.
std::vector<content::Box> selection_boxes(const Map& map, const content::NodeTable& nodes, glm::ivec3 position);

struct NodeHit : BoxHit {
    glm::ivec3 under;
    /// The cell in front of the face that was hit. For a box that overhangs, it needn't touch `under`.
    glm::ivec3 above;
    bool blocks; ///< It stops the aim, but can't be pointed at.
};

/// Finds the first selection box along a ray.
class NodePointer {
public:
    /// In nodes. What a box has further outside its own cell may be missed.
    static constexpr int max_overhang = 8;

    /// Both must outlive it.
    NodePointer(const Map& map, const content::NodeTable& nodes);

    /// `item` has a say in what can be pointed at.
    std::optional<NodeHit> cast(const Ray& ray, const content::ItemDefinition& item) const;
    /// The same for one node alone.
    std::optional<NodeHit> cast_at(glm::ivec3 position, const Ray& ray, const content::ItemDefinition& item) const;

private:
    const Map& map_;
    const content::NodeTable& nodes_;
    /// How many cells from its own any selection box of the game reaches.
    int overhang_ = 0;
};

} // namespace welkin::world
