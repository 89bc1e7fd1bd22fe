#include "clouds/mesh.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <array>

namespace welkin::clouds {
namespace {

/// The pattern around the eye, whose cell is (0, 0).
class Grid {
public:
    Grid(const Pattern& pattern, Cell center, int radius) : radius_(radius) {
        for (int z = -radius; z <= radius; ++z)
            for (int x = -radius; x <= radius; ++x)
                covered_.push_back(pattern.covers(center + Cell(x, z)));
    }

    int radius() const { return radius_; }
    bool covers(int x, int z) const { return covered_[(z + radius_) * (2 * radius_ + 1) + x + radius_]; }

private:
    int radius_;
    std::vector<bool> covered_;
};

Vertex vertex(int x, int z, bool at_top, Face face) {
    return {static_cast<std::int8_t>(x), static_cast<std::int8_t>(z), static_cast<std::int8_t>(at_top), face};
}

void add_quad(Mesh& mesh, const std::array<Vertex, 4>& corners) {
    for (const int corner : {0, 1, 2, 2, 3, 0})
        mesh.vertices.push_back(corners[corner]);
}

void add_side(Mesh& mesh, Face face, glm::ivec2 from, glm::ivec2 to) {
    add_quad(mesh, {vertex(from.x, from.y, false, face), vertex(to.x, to.y, false, face),
                    vertex(to.x, to.y, true, face), vertex(from.x, from.y, true, face)});
}

void add_sides(Mesh& mesh, const Grid& grid, int x, int z) {
    if (!grid.covers(x, z))
        return;
    const glm::ivec2 near(x < 0 ? x + 1 : x, z < 0 ? z + 1 : z);
    if (!grid.covers(x - glm::sign(x), z))
        add_side(mesh, Face::x_side, {near.x, z}, {near.x, z + 1});
    if (!grid.covers(x, z - glm::sign(z)))
        add_side(mesh, Face::z_side, {x, near.y}, {x + 1, near.y});
}

/// The farthest that an eye in cell 0 can be from a line between cells.
int reach_of(int line) {
    return std::max(line, 1 - line);
}

/// The lines across one axis at which anything changes, the two edges, and those where the fog may start.
template <typename Covers>
std::vector<int> cuts(int radius, Covers covers) {
    std::vector<int> lines{-radius};
    for (int line = 1 - radius; line <= radius; ++line) {
        bool needed = reach_of(line) >= radius / 4 && reach_of(line) < radius / 2;
        for (int along = -radius; along <= radius && !needed; ++along)
            needed = covers(line - 1, along) != covers(line, along);
        if (needed)
            lines.push_back(line);
    }
    lines.push_back(radius + 1);
    return lines;
}

/// Cells merge only where a whole line between them can go, as in an overcast sky. Any other merge would put a
/// corner on a neighbour's edge, and the sky would sparkle through the crack.
void add_cap(Mesh& mesh, const Grid& grid) {
    struct Patch {
        glm::ivec2 low;
        glm::ivec2 high;
        float reach;
    };
    const std::vector<int> xs = cuts(grid.radius(), [&](int x, int z) { return grid.covers(x, z); });
    const std::vector<int> zs = cuts(grid.radius(), [&](int z, int x) { return grid.covers(x, z); });
    std::vector<Patch> patches;
    for (std::size_t row = 1; row < zs.size(); ++row) {
        for (std::size_t column = 1; column < xs.size(); ++column) {
            const glm::ivec2 low(xs[column - 1], zs[row - 1]);
            const glm::ivec2 high(xs[column], zs[row]);
            if (grid.covers(low.x, low.y))
                patches.push_back({low, high, glm::length(glm::vec2(glm::max(high, 1 - low)))});
        }
    }
    std::ranges::sort(patches, {}, &Patch::reach);
    for (const auto& [low, high, reach] : patches) {
        const auto corner = [](int x, int z) { return vertex(x, z, false, Face::cap); };
        add_quad(mesh, {corner(low.x, low.y), corner(high.x, low.y), corner(high.x, high.y), corner(low.x, high.y)});
        mesh.cap_reaches.push_back(reach);
    }
}

} // namespace

Mesh build_mesh(const Pattern& pattern, Cell center, int radius) {
    const Grid grid(pattern, center, radius);
    Mesh mesh{.side_ends = std::vector<int>(2 * radius + 1)};
    for (int ring = 2 * radius; ring >= 0; --ring) {
        const int reach = std::min(ring, radius);
        for (int x = -reach; x <= reach; ++x) {
            const int z = ring - std::abs(x);
            if (z > radius)
                continue;
            add_sides(mesh, grid, x, z);
            if (z > 0)
                add_sides(mesh, grid, x, -z);
        }
        mesh.side_ends[ring] = static_cast<int>(mesh.vertices.size());
    }
    add_cap(mesh, grid);
    return mesh;
}

} // namespace welkin::clouds
