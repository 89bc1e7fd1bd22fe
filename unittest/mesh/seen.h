#pragma once

#include "mesh/block_mesh.h"

#include <glm/geometric.hpp>
#include <glm/vec2.hpp>

#include <algorithm>
#include <span>

namespace welkin::mesh {

/// A quad of block (0, 0, 0), unpacked for tests to look at.
struct Seen {
    struct Point {
        glm::vec3 position;
        glm::vec2 uv;
        int red;
        int sky;
        int lamps;
        Wave wave;
    };

    explicit Seen(const Quad& quad) : layer(quad[0].surface & 2047) {
        for (int index = 0; index < 4; ++index) {
            const Vertex& vertex = quad[index];
            points[index] = {vertex.position_from({}),
                             glm::vec2(vertex.uv & 0xffff, vertex.uv >> 16) / float{Vertex::steps_per_texture},
                             static_cast<int>(vertex.x_red & 255),
                             static_cast<int>(vertex.surface >> 16 & 255),
                             static_cast<int>(vertex.surface >> 24),
                             vertex.wave()};
            min = index == 0 ? points[0].position : glm::min(min, points[index].position);
            max = index == 0 ? points[0].position : glm::max(max, points[index].position);
        }
        const glm::vec3 normal =
            glm::cross(points[2].position - points[0].position, points[3].position - points[1].position);
        area = glm::length(normal) / 2;
        side = world::side_towards(normal);
    }

    const Point& nearest(glm::vec3 to) const {
        return *std::min_element(points.begin(), points.end(), [to](const Point& a, const Point& b) {
            return glm::distance(a.position, to) < glm::distance(b.position, to);
        });
    }
    glm::vec3 center() const { return (min + max) / 2.0F; }

    std::array<Point, 4> points;
    int layer;
    glm::vec3 min;
    glm::vec3 max;
    float area;
    world::Side side;
};

inline std::vector<Seen> solid_quads(const BlockMesh& mesh) {
    return {mesh.quads.begin(), mesh.quads.end() - mesh.translucent.size()};
}

inline std::vector<Seen> translucent_quads(const BlockMesh& mesh) {
    return {mesh.quads.end() - mesh.translucent.size(), mesh.quads.end()};
}

/// Those that face `side` and lie in or on the node at `cell`.
inline std::vector<Seen> facing(std::vector<Seen> quads, world::Side side, glm::ivec3 cell) {
    std::erase_if(quads, [&](const Seen& quad) {
        const glm::vec3 inside = quad.center() - 0.001F * glm::vec3(world::side_steps[side]);
        return quad.side != side || world::node_around(inside) != cell;
    });
    return quads;
}

inline float area_of(std::span<const Seen> quads) {
    float area = 0;
    for (const Seen& quad : quads)
        area += quad.area;
    return area;
}

} // namespace welkin::mesh
