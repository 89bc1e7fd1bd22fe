#pragma once

#include "distant/cell.h"
#include "mesh/appearance.h"

#include <glm/vec4.hpp>

namespace welkin::distant {

/// What each node of a game comes to from far off.
class Swatches {
public:
    explicit Swatches(std::shared_ptr<const mesh::Appearance> appearance);

    /// A cell of one node. It has no height if the node is too slight to see, as plants, torches and panes are.
    Cell cell_of(world::Node node) const;
    /// The mean of the tile and its overlay, tinted, in 0..255.
    glm::vec3 color(const Cell& cell, world::Side side) const;
    /// In 0..1. Only liquids have any.
    float clearness(const Cell& cell) const { return swatch(cell.content).clearness; }

    const mesh::Appearance& appearance() const { return *appearance_; }

private:
    /// Mean colours in 0..1, with the share of the face that they cover.
    struct Face {
        const mesh::Tile* tile = nullptr;
        glm::vec4 base{};
        glm::vec4 overlay{};
    };
    struct Swatch {
        std::array<Face, 3> faces; ///< Top, bottom and side.
        float clearness = 0;
        bool shows = false;
        bool has_palette = false;
    };

    const Swatch& swatch(content::ContentId id) const {
        return swatches_[id < swatches_.size() ? id : content::unknown_id];
    }

    std::shared_ptr<const mesh::Appearance> appearance_;
    std::vector<Swatch> swatches_;
};

} // namespace welkin::distant
