#include "render/terrain/terrain_renderer.h"

namespace welkin::render {
namespace {

/// Software GL shades vertices on this thread, and starts on the pixels, on other threads, only at a flush.
/// Flushing this often keeps both at work.
constexpr std::size_t quads_between_flushes = 4000;
/// The nearest quads are few, and fill most of the screen.
constexpr std::size_t quads_before_first_flush = 200;

} // namespace

TerrainRenderer::TerrainRenderer(std::shared_ptr<const mesh::TileTextures> textures, Culling culling)
    : blocks_(culling), shading_(std::move(textures)),
      culler_(culling == Culling::by_quad ? std::make_unique<mesh::QuadCuller>() : nullptr) {}

Counters TerrainRenderer::counters() const {
    Counters counters = counters_;
    counters.draw_calls = shading_.draws_this_frame();
    return counters;
}

void TerrainRenderer::gather(const Frame& frame, StoredBlock& block, const mesh::ViewVolume& view) {
    const glm::vec3 first_node(glm::dvec3(block.first_node) - frame.camera.position);
    const glm::vec3 min = first_node + block.min;
    const glm::vec3 max = first_node + block.max;
    if (block.quad_count == 0 || !view.touches(min, max))
        return;
    if (culler_) {
        culler_->begin_block(first_node);
        if (!block.has_loose_quads && !culler_->may_show(min, max))
            return;
    }
    ++counters_.blocks;
    if (!block.translucent.quads().empty())
        counters_.sorted_blocks +=
            block.translucent.update(world::node_around(frame.camera.position) - block.first_node);
    const std::uint32_t lightmap =
        shading_.lightmaps().add(block.first_node, block.min + StoredBlock::sway, block.max - StoredBlock::sway);
    counters_.lit_blocks += lightmap != Lightmaps::none;
    const BlockInView in_view{block, first_node, fog_detail_for(frame.fog, min, max), lightmap};
    counters_.quads += solid_.add(in_view, culler_.get()) + translucent_.add(in_view, culler_.get());
}

void TerrainRenderer::draw_solid(const Frame& frame) {
    counters_ = {};
    for (const MeshUpdate& update : frame.terrain.updates) {
        blocks_.apply(update);
        counters_.uploaded_quads += update.mesh ? update.mesh->quads.size() : 0;
    }

    const glm::mat4 clip_from_relative = frame.camera.world_clip_from_relative();
    const mesh::ViewVolume view(clip_from_relative, frame.terrain.range);
    shading_.begin(frame);
    cracks_.begin(frame);
    if (culler_)
        culler_->begin_frame(clip_from_relative, frame.camera.viewport, frame.fog ? frame.fog->end : INFINITY);
    std::size_t next_flush = quads_before_first_flush;
    for (const std::uint32_t handle : blocks_.search(frame.camera.position, view, frame.terrain.through_walls)) {
        gather(frame, blocks_[handle], view);
        if (culler_ && counters_.quads >= next_flush) {
            solid_.draw();
            glFlush();
            next_flush = counters_.quads + quads_between_flushes;
        }
    }
    solid_.draw();
}

void TerrainRenderer::draw_translucent(Interleaved& others) {
    cracks_.draw_on_solid();
    translucent_.draw(others);
    cracks_.draw_on_translucent();
}

} // namespace welkin::render
