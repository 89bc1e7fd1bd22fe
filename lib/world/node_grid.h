#pragma once

#include "world/block.h"

namespace welkin::world {

/// A dense box of nodes, with x changing fastest and z slowest.
class NodeGrid {
public:
    NodeGrid(glm::ivec3 size, Node everywhere)
        : size_(size), nodes_(static_cast<std::size_t>(size.x) * size.y * size.z, everywhere) {}

    glm::ivec3 size() const { return size_; }
    Node& operator[](glm::ivec3 position) { return nodes_[index_of(position)]; }
    const Node& operator[](glm::ivec3 position) const { return nodes_[index_of(position)]; }
    std::span<Node> row(int y, int z) { return std::span(nodes_).subspan(index_of({0, y, z}), size_.x); }
    bool operator==(const NodeGrid&) const = default;

private:
    std::size_t index_of(glm::ivec3 position) const {
        return (static_cast<std::size_t>(position.z) * size_.y + position.y) * size_.x + position.x;
    }

    glm::ivec3 size_;
    std::vector<Node> nodes_;
};

} // namespace welkin::world
