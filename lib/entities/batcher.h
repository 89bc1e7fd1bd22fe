#pragma once

#include "entities/figure.h"

#include <glm/mat4x3.hpp>

#include <map>

namespace welkin::entities {

/// client/shaders/entities/entity.vert takes these.
struct Vertex {
    glm::vec3 from_eye;
    glm::vec2 uv;
    glm::vec3 normal; ///< Of any length. Zero if unshaded.
    media::Pixel tint;
    Light light;
};

/// What can't change within one draw. It sorts into drawing order.
struct Material {
    bool is_overlay;
    mesh::Pass pass;
    bool fogged;
    std::shared_ptr<const Texture> texture;

    auto operator<=>(const Material&) const = default; // NOLINT(modernize-use-nullptr)
};

/// Triangles to draw in one call.
struct Run {
    Material material;
    std::uint32_t first_index;
    std::uint32_t count;
};

/// Skins figures into one list of vertices, so that all that share a texture take one draw.
///
/// Luanti's models have a few hundred vertices each. Skinning them here costs less than a draw for each would, and it
/// lets the half that faces away be dropped before software GL has to shade it.
class Batcher {
public:
    /// In one frame. The figures that are left are not drawn.
    static constexpr std::size_t max_vertices = 1 << 22;

    /// Figures should come from near to far.
    void build(std::span<const Figure> figures);

    std::span<const Vertex> vertices() const { return vertices_; }
    std::span<const std::uint32_t> indices() const { return indices_; }
    std::span<const Run> solid_runs() const { return solid_runs_; }
    /// Of one figure, from far to near.
    std::span<const Run> translucent_runs(std::size_t figure) const;

private:
    struct Triangle {
        std::array<std::uint32_t, 3> corners;
        const Look::Part* part;
        float distance;
    };

    void add(const Figure& figure);
    void place(const media::Surface& surface);
    void keep_facing(const Figure& figure, const Look::Part& part, std::vector<std::uint32_t>& kept);
    void sort_translucent(const Figure& figure);
    glm::mat4x3 blended_matrix(const media::ModelVertex& vertex) const;
    template <typename Use>
    auto with_matrix(const media::ModelVertex& vertex, Use use) const;

    std::vector<Vertex> vertices_;
    std::vector<std::uint32_t> indices_;
    std::map<Material, std::vector<std::uint32_t>> solid_;
    std::vector<Run> solid_runs_;
    std::vector<Run> translucent_runs_;
    std::vector<std::size_t> translucent_ends_;

    // Of the figure in hand.
    std::vector<glm::mat4x3> matrices_;
    bool skinned_ = false;
    std::vector<glm::vec3> positions_;
    std::vector<std::uint32_t> numbers_;
    std::vector<std::uint32_t> facing_;
    std::vector<Triangle> triangles_;
};

} // namespace welkin::entities
