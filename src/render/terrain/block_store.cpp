#include "render/terrain/block_store.h"

namespace welkin::render {

BlockStore::BlockStore(Culling culling, const mesh::TileTextures& textures) : culling_(culling), first_textures_{0} {
    for (const mesh::TileTextures::Array& array : textures.arrays)
        first_textures_.push_back(first_textures_.back() + array.layers.size());
}

StoredBlock BlockStore::store_in_pool(const mesh::BlockMesh& mesh, glm::ivec3 position) {
    StoredBlock block{.first_node = position * world::block_size,
                      .min = mesh.min - StoredBlock::sway,
                      .max = mesh.max + StoredBlock::sway,
                      .pooled_min = mesh.min - StoredBlock::sway,
                      .pooled_max = mesh.max + StoredBlock::sway,
                      .first_quad = mesh.quads.empty() ? 0 : pool_.add(mesh.quads),
                      .quad_count = static_cast<std::uint32_t>(mesh.quads.size()),
                      .batches = mesh.batches,
                      .translucent = mesh::TranslucencyOrder(mesh.translucent)};
    if (culling_ != Culling::by_block)
        block.outlines = mesh::outlines_of(mesh, position);
    for (const mesh::Outline& outline : block.outlines)
        block.has_loose_quads |= outline.kind == mesh::Outline::Kind::loose;
    return block;
}

StoredBlock BlockStore::store(const mesh::BlockMesh& mesh, glm::ivec3 position) {
    if (mesh.quads.empty())
        return {};
    if (culling_ != Culling::by_pixel)
        return store_in_pool(mesh, position);
    const auto translucent = std::span(mesh.quads).last(mesh.translucent.size());
    StoredBlock block =
        store_in_pool({{translucent.begin(), translucent.end()}, {}, mesh.translucent, mesh.min, mesh.max}, position);
    std::swap(block.pooled_min, block.pooled_max);
    for (const mesh::Quad& quad : translucent)
        for (const mesh::Vertex& vertex : quad) {
            block.pooled_min = glm::min(block.pooled_min, vertex.position_from(block.first_node));
            block.pooled_max = glm::max(block.pooled_max, vertex.position_from(block.first_node));
        }
    block.facets = {mesh, position, first_textures_};
    return block;
}

void BlockStore::apply(const MeshUpdate& update) {
    if (const mesh::SightSearch::Block* known = search_.find(update.block)) {
        StoredBlock& block = blocks_[known->handle];
        pool_.remove(block.first_quad, block.quad_count);
        block = {};
        free_handles_.push_back(known->handle);
    }
    if (!update.mesh)
        return search_.erase(update.block);

    if (free_handles_.empty()) {
        free_handles_.push_back(blocks_.size());
        blocks_.emplace_back();
    }
    const std::uint32_t handle = free_handles_.back();
    free_handles_.pop_back();
    blocks_[handle] = store(*update.mesh, update.block);
    search_.set(update.block, {update.mesh->sight_lines, handle});
}

} // namespace welkin::render
