#pragma once

#include "mesh/workbench.h"

namespace welkin::mesh {

/// The plain faces of still liquid, held back until it is known whether they may merge.
class StillFaces {
public:
    struct Face {
        world::Node node;
        std::array<Light, 4> lights;
        bool lowered; ///< Its cell is filled to the height of an open source.
        bool two_sided;
    };

    void add(glm::ivec3 cell, world::Side side, const Face& face) { faces_[side].emplace_back(cell, face); }
    /// Call once all else that is translucent is in the sink.
    void flush(Workbench& bench);

private:
    /// If the faces all lie on the outside of one box, a cell in its middle.
    std::optional<glm::ivec3> middle_of_box() const;

    std::array<std::vector<std::pair<glm::ivec3, Face>>, 6> faces_;
};

} // namespace welkin::mesh
