#pragma once

#include "mesh/sight_search.h"
#include "mesh/translucency_order.h"
#include "render/counters.h"
#include "render/interleaved.h"
#include "render/terrain/quad_pool.h"
#include "render/terrain/terrain_shading.h"
#include "render/terrain/tile_arrays.h"

namespace welkin::render {

/// Keeps the meshes of one game's blocks, and draws those that can be seen.
class TerrainRenderer {
public:
    explicit TerrainRenderer(std::shared_ptr<const mesh::TileTextures> textures) : tiles_(std::move(textures)) {}

    /// Takes the frame's updates and decides what to draw.
    void prepare(const Frame& frame);
    /// The opaque pass, then the cutout one, each from near to far.
    void draw_solid(const Frame& frame);
    /// From far to near, with `others` in their turn. The caller sets blending and depth writes, and afterwards draws
    /// what is left of the others.
    void draw_translucent(const Frame& frame, Interleaved& others);

    const std::shared_ptr<const mesh::TileTextures>& textures() const { return tiles_.source(); }
    const Counters& counters() const { return counters_; }

private:
    struct Block {
        glm::ivec3 first_node{};
        glm::vec3 min{};
        glm::vec3 max{};
        std::uint32_t first_quad = 0;
        std::uint32_t quad_count = 0;
        std::vector<mesh::Batch> batches;
        mesh::TranslucencyOrder translucent;
    };
    /// What must be the same within one draw call. It sorts into drawing order.
    struct State {
        mesh::Pass pass;
        bool fogged;
        std::uint16_t texture_array;
        auto operator<=>(const State&) const = default;
    };
    struct Stretch {
        State state;
        std::size_t count;
    };
    /// The translucent quads in one shell of Interleaved, from far to near.
    struct Shell {
        std::vector<std::uint32_t> quads;
        std::vector<Stretch> stretches;
    };

    void apply(const MeshUpdate& update);
    void list_solid(const Block& block, glm::vec3 min, glm::vec3 max, bool fogged);
    void list_translucent(const Frame& frame, const Interleaved& others);
    void use(const Frame& frame, const State& state);

    TileArrays tiles_;
    QuadPool pool_;
    TerrainShading shading_;
    mesh::SightSearch search_;
    std::vector<Block> blocks_;
    std::vector<std::uint32_t> free_handles_;

    // This frame's.
    glm::mat4 clip_from_relative_{};
    std::map<State, QuadRuns> solid_runs_;
    std::vector<std::pair<Block*, bool>> translucent_blocks_; ///< From near to far, and whether fogged.
    std::vector<Shell> shells_;
    Counters counters_;
};

} // namespace welkin::render
