#include "mesh/fluids/open_parts.h"

namespace welkin::mesh {
namespace {

using content::Box;

constexpr float tolerance = 1e-3F;
/// A node of more boxes than this is cut by the first ones only, as the parts grow with the square of their number.
constexpr std::size_t max_solids = 64;

/// Adds up to four parts of `rest` that lie around `hole`.
void cut(Box rest, const Box& hole, int axis, std::vector<Box>& parts) {
    const std::array<int, 2> in_plane{(axis + 1) % 3, (axis + 2) % 3};
    bool overlaps = hole.min[axis] < rest.min[axis] + tolerance && hole.max[axis] > rest.min[axis] - tolerance;
    for (const int along : in_plane)
        overlaps &= hole.min[along] < rest.max[along] - tolerance && hole.max[along] > rest.min[along] + tolerance;
    if (!overlaps)
        return parts.push_back(rest);
    for (const int along : in_plane) {
        if (hole.min[along] > rest.min[along] + tolerance) {
            parts.emplace_back(rest).max[along] = hole.min[along];
            rest.min[along] = hole.min[along];
        }
        if (hole.max[along] < rest.max[along] - tolerance) {
            parts.emplace_back(rest).min[along] = hole.max[along];
            rest.max[along] = hole.max[along];
        }
    }
}

} // namespace

std::vector<Box> open_parts(std::vector<Box> rectangles, int axis, std::span<const Box> solids,
                            glm::vec3 solids_offset) {
    for (const Box& solid : solids.first(std::min(solids.size(), max_solids))) {
        std::vector<Box> parts;
        for (const Box& rectangle : rectangles)
            cut(rectangle, {solid.min + solids_offset, solid.max + solids_offset}, axis, parts);
        rectangles = std::move(parts);
    }
    return rectangles;
}

} // namespace welkin::mesh
