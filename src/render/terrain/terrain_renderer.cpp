#include "render/terrain/terrain_renderer.h"

#include "raster/rasterizer.h"

namespace welkin::render {
namespace {

/// Software GL shades vertices on this thread, and starts on the pixels, on other threads, only at a flush.
/// Flushing this often keeps both at work.
constexpr std::size_t quads_between_flushes = 4000;
/// The nearest quads are few, and fill most of the screen.
constexpr std::size_t quads_before_first_flush = 200;

} // namespace

TerrainRenderer::TerrainRenderer(std::shared_ptr<const mesh::TileTextures> textures, Culling culling)
    : culling_(culling == Culling::by_pixel && !raster::can_draw(textures->options) ? Culling::by_quad : culling),
      blocks_(culling_, *textures), shading_(std::move(textures)),
      culler_(culling == Culling::by_block ? nullptr : std::make_unique<mesh::QuadCuller>()) {}

Counters TerrainRenderer::counters() const {
    Counters counters = counters_;
    counters.draw_calls = shading_.draws_this_frame();
    return counters;
}

bool TerrainRenderer::gather(StoredBlock& block) {
    const Frame& frame = *frame_;
    const glm::vec3 first_node(glm::dvec3(block.first_node) - frame.camera.position);
    const glm::vec3 min = first_node + block.pooled_min;
    const glm::vec3 max = first_node + block.pooled_max;
    if (culler_) {
        culler_->begin_block(first_node);
        if (!block.has_loose_quads && !culler_->may_show(min, max))
            return false;
    }
    if (!block.translucent.quads().empty())
        counters_.sorted_blocks +=
            block.translucent.update(world::node_around(frame.camera.position) - block.first_node);
    const std::uint32_t lightmap =
        shading_.lightmaps().add(block.first_node, block.min + StoredBlock::sway, block.max - StoredBlock::sway);
    counters_.lit_blocks += lightmap != Lightmaps::none && culling_ != Culling::by_pixel;
    const BlockInView in_view{block, first_node, fog_detail_for(frame.fog, min, max), lightmap};
    counters_.quads += solid_.add(in_view, culler_.get()) + translucent_.add(in_view, culler_.get());
    return true;
}

void TerrainRenderer::take_meshes(const Frame& frame) {
    counters_ = {};
    for (const MeshUpdate& update : frame.terrain.updates) {
        blocks_.apply(update);
        counters_.uploaded_quads += update.mesh ? update.mesh->quads.size() : 0;
    }
    counters_.uploaded_quads += distant_.begin(frame);
}

void TerrainRenderer::begin(const Frame& frame) {
    frame_ = &frame;
    const glm::mat4 clip_from_relative = frame.camera.world_clip_from_relative();
    // Beside distant terrain, a block is in range if its centre is, wherever its quads are.
    const mesh::ViewVolume view(clip_from_relative,
                                frame.terrain.range + (frame.terrain.distant_range > 0 ? world::block_size : 0.0F));
    shading_.begin(frame);
    cracks_.begin(frame);
    if (culler_)
        culler_->begin_frame(clip_from_relative, frame.camera.viewport, frame.fog ? frame.fog->end : INFINITY);
    in_view_.clear();
    for (const std::uint32_t handle : blocks_.search(frame.camera.position, view, frame.terrain.through_walls)) {
        StoredBlock& block = blocks_[handle];
        const glm::vec3 first_node(glm::dvec3(block.first_node) - frame.camera.position);
        if ((block.quad_count > 0 || !block.facets.packs.empty()) &&
            view.touches(first_node + block.min, first_node + block.max) &&
            distant_.yields_to(world::block_around(block.first_node)))
            in_view_.push_back(&block);
    }
}

void TerrainRenderer::draw_distant() {
    for (StoredBlock* region : distant_.in_view()) {
        const glm::vec3 first_node(glm::dvec3(region->first_node) - frame_->camera.position);
        const glm::vec3 min = first_node + region->min;
        const glm::vec3 max = first_node + region->max;
        // One that stands in for a missing block may be in front of what the culler has seen.
        if (culler_ && !distant_.yields_to(world::block_around(region->first_node)) && !culler_->may_show(min, max))
            continue;
        counters_.quads +=
            solid_.add({*region, first_node, fog_detail_for(frame_->fog, min, max), Lightmaps::none}, nullptr);
    }
    // Depths are coarse out there, and in a tie the nearer region, which came first, is right.
    glDepthFunc(GL_LESS);
    solid_.draw();
    glDepthFunc(GL_LEQUAL);
}

int TerrainRenderer::draw_solid() {
    std::size_t next_flush = quads_before_first_flush;
    for (StoredBlock* block : in_view_) {
        counters_.blocks += gather(*block);
        if (culler_ && counters_.quads >= next_flush) {
            solid_.draw();
            glFlush();
            next_flush = counters_.quads + quads_between_flushes;
        }
    }
    solid_.draw();
    draw_distant();
    return culler_ ? culler_->filled_rows() : 0;
}

void TerrainRenderer::add_solid(raster::Rasterizer& rasterizer) {
    for (const StoredBlock* block : in_view_)
        rasterizer.add({&block->facets, world::block_around(block->first_node), block->min + StoredBlock::sway,
                        block->max - StoredBlock::sway});
    for (const StoredBlock* region : distant_.in_view())
        rasterizer.add({&region->facets, world::block_around(region->first_node), region->min, region->max, false});
}

void TerrainRenderer::take_what_shows(const raster::Rasterizer& rasterizer) {
    counters_.quads += rasterizer.facets_drawn();
    for (std::size_t index = 0; index < in_view_.size(); ++index) {
        counters_.blocks += rasterizer.shows(index);
        counters_.lit_blocks += rasterizer.is_lit(index);
        if (rasterizer.shows(index) && in_view_[index]->quad_count > 0)
            gather(*in_view_[index]);
    }
}

void TerrainRenderer::draw_translucent(Interleaved& others) {
    cracks_.draw_on_solid();
    // GL moves vertices to a grid, which the rasteriser doesn't, and an overlay must still cover its base.
    if (culling_ == Culling::by_pixel)
        glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(-1.0F / 32, 0);
    translucent_.draw(others);
    glDisable(GL_POLYGON_OFFSET_FILL);
    cracks_.draw_on_translucent();
}

} // namespace welkin::render
