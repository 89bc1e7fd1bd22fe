#pragma once

#include "render/interleaved.h"
#include "render/terrain/solid_pass.h"

namespace welkin::render {

/// Gathers the terrain's translucent quads, and draws them from far to near.
class TranslucentPass {
public:
    TranslucentPass(QuadPool& pool, TerrainShading& shading) : pool_(pool), shading_(shading) {}

    /// Blocks come from near to far, with their order up to date. Otherwise as SolidPass::add.
    std::size_t add(const BlockInView& view, mesh::QuadCuller* culler);
    /// Draws what was added since the last call, with `others` in their turn.
    void draw(Interleaved& others);

private:
    struct Entry {
        BlockInView view;
        /// Its part of `order_`.
        std::size_t first;
        std::size_t count;
    };
    struct Stretch {
        DrawState state;
        std::size_t count;
    };
    /// The quads in one shell of Interleaved.
    struct Shell {
        std::vector<std::uint32_t> quads;
        std::vector<Stretch> stretches;

        void add(std::uint32_t quad, const DrawState& state);
    };

    void fill_shells(const Entry& entry, const Interleaved& others);

    QuadPool& pool_;
    TerrainShading& shading_;
    std::vector<Entry> entries_;
    /// For each block in turn, the numbers of its translucent quads that show, from far to near.
    std::vector<std::uint32_t> order_;
    std::vector<Shell> shells_;
};

} // namespace welkin::render
