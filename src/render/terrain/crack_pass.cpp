#include "render/terrain/crack_pass.h"

#include "render/marks/marks.h"

namespace welkin::render {
namespace {

/// The tiles and the lightmap have the first two.
constexpr int unit = 2;

/// Below this, a texel of the node isn't there to be cracked.
float least_alpha(mesh::Pass pass) {
    return pass == mesh::Pass::opaque ? 0 : pass == mesh::Pass::cutout ? 0.5F : 0.5F / 255;
}

} // namespace

void CrackPass::begin(const Frame& frame) {
    const bool wanted = frame.marks && frame.marks->cracks && !frame.marks->cracks->mesh->quads.empty();
    cracks_ = wanted ? &*frame.marks->cracks : nullptr;
    if (!cracks_)
        return;
    if (pooled_ != cracks_->mesh) {
        if (pooled_)
            pool_.remove(first_quad_, pooled_->quads.size());
        pooled_ = cracks_->mesh;
        first_quad_ = pool_.add(pooled_->quads);
    }
    state_ = {.pass = mesh::Pass::translucent,
              .fog = frame.fog ? FogDetail::per_pixel : FogDetail::none,
              .lightmap = shading_.lightmaps().add(cracks_->block * world::block_size, pooled_->min, pooled_->max),
              .cracked = true};
    textures_.forget_unused();
}

void CrackPass::draw_on_solid() {
    if (cracks_)
        for (const mesh::Batch& batch : pooled_->batches)
            draw(batch.pass, batch.texture_array, batch.starts.front(), batch.starts.back() - batch.starts.front());
}

void CrackPass::draw_on_translucent() {
    if (!cracks_)
        return;
    const std::vector<mesh::TranslucentQuad>& quads = pooled_->translucent;
    const std::size_t first = pooled_->quads.size() - quads.size();
    for (std::size_t start = 0, end = 1; start < quads.size(); start = end++) {
        while (end < quads.size() && quads[end].texture_array == quads[start].texture_array)
            ++end;
        draw(mesh::Pass::translucent, quads[start].texture_array, first + start, end - start);
    }
}

void CrackPass::draw(mesh::Pass pass, std::uint16_t texture_array, std::uint32_t first, std::uint32_t count) {
    state_.texture_array = texture_array;
    const gl::Program& program = shading_.use(state_);
    glActiveTexture(GL_TEXTURE0 + unit);
    textures_.bind(cracks_->texture, cracks_->stage + 0.5);
    glActiveTexture(GL_TEXTURE0);
    program.set("u_cracks", unit);
    program.set("u_cracks_per_tile", cracks_->per_tile);
    program.set("u_least_alpha", least_alpha(pass));

    QuadRuns runs;
    runs.add(first_quad_ + first, count);
    // The node's own face may be part of a larger quad, whose depth is rounded differently.
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(-1, -4);
    pool_.draw(runs);
    glDisable(GL_POLYGON_OFFSET_FILL);
}

} // namespace welkin::render
