#include "render/terrain/solid_pass.h"

namespace welkin::render {

std::size_t SolidPass::add(const BlockInView& view, mesh::QuadCuller* culler) {
    const StoredBlock& block = view.block;
    const std::uint8_t facings = mesh::facings_towards_eye(view.first_node + block.min, view.first_node + block.max);
    std::size_t added = 0;
    for (const mesh::Batch& batch : block.batches) {
        Gathered& gathered = gathered_[{batch.pass, view.fog, view.lightmap, batch.texture_array}];
        for (int facing = 0; facing < mesh::facing_count; ++facing) {
            const std::uint32_t first = batch.starts[facing];
            const std::uint32_t count = facings >> facing & 1 ? batch.starts[facing + 1] - first : 0;
            if (culler) {
                added += culler->select(std::span(block.outlines).subspan(first, count), block.first_quad + first,
                                        gathered.quads);
            } else {
                gathered.runs.add(block.first_quad + first, count);
                added += count;
            }
        }
    }
    return added;
}

void SolidPass::draw() {
    for (auto& [state, gathered] : gathered_) {
        if (gathered.runs.empty() && gathered.quads.empty())
            continue;
        shading_.use(state);
        if (gathered.quads.empty()) {
            pool_.draw(gathered.runs);
        } else {
            pool_.set_list(gathered.quads);
            pool_.draw_listed(0, gathered.quads.size());
        }
        gathered.runs.clear();
        gathered.quads.clear();
    }
    // A lightmap serves one block for one frame.
    std::erase_if(gathered_, [](const auto& entry) { return entry.first.lightmap != Lightmaps::none; });
}

} // namespace welkin::render
