#pragma once

#include "mesh/tile_mapping.h"

#include <glm/mat3x3.hpp>

namespace welkin::mesh {

/// The unlit geometry of a node that isn't a plain cube or a liquid. It is built once for each way that the node
/// occurs, and then only lit and copied.
struct Shape {
    struct Piece {
        Patch patch;
        /// How far each corner faces up, for CellLight::at.
        std::array<float, 4> upness{};
        /// It lies flat on this side of the cell, so an opaque neighbour there hides it.
        std::optional<world::Side> against;
        /// So does a neighbour of the same shape.
        bool hidden_by_twin = false;
    };

    std::vector<Piece> pieces;
    /// The space that it is known to fill, which water keeps out of.
    std::vector<content::Box> boxes;
    /// The pieces lie in this neighbouring cell and take its light.
    glm::ivec3 step{};
    bool scatters_sideways = false;
    bool scatters_down = false;
};

/// One way that a node occurs.
struct ShapeRequest {
    const NodeLook& look;
    std::uint8_t param2;
    /// What its draw type needs to know of the neighbours.
    std::uint32_t context;
    const Lighting& lighting;
};

/// A node where it stands.
struct Placement {
    const Volume& volume;
    glm::ivec3 cell;

    world::Node node(glm::ivec3 step = {}) const { return volume.node(cell + step); }
    const NodeLook& look(glm::ivec3 step = {}) const { return volume.appearance().look(node(step).content); }
};

/// Adds a box's six faces.
void add_box(Shape& shape, const content::Box& box, const std::array<TileMapping, 6>& mappings,
             const Lighting& lighting);
std::array<TileMapping, 6> same_tile_all_round(const Tile& tile);

/// An unshaded sheet that shows a whole tile, from its top left corner clockwise.
Patch sheet(const Tile& tile, const std::array<glm::vec3, 4>& corners);
/// Rotates it, then moves it.
Patch placed(Patch patch, const glm::mat3& rotation, glm::vec3 offset = {});

/// Notes whether a piece faces along an axis, and whether it lies on a side of its cell.
void classify(Shape::Piece& piece);

} // namespace welkin::mesh
