#include "render/terrain/terrain_renderer.h"

namespace welkin::render {
namespace {

/// Room for swaying, in nodes.
constexpr float sway = 0.15F;

/// Empty if the box, which is relative to the eye, reaches into several.
std::optional<int> only_shell(const Interleaved& others, glm::vec3 min, glm::vec3 max) {
    const int nearest = others.shell_of(glm::clamp(glm::vec3(0), min, max));
    for (int corner = 0; corner < 8; ++corner)
        if (others.shell_of(glm::mix(min, max, glm::bvec3(corner & 1, corner & 2, corner & 4))) != nearest)
            return std::nullopt;
    return nearest;
}

} // namespace

void TerrainRenderer::apply(const MeshUpdate& update) {
    if (const mesh::SightSearch::Block* known = search_.find(update.block)) {
        Block& block = blocks_[known->handle];
        pool_.remove(block.first_quad, block.quad_count);
        block = Block();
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
    const mesh::BlockMesh& mesh = *update.mesh;
    search_.set(update.block, {mesh.sight_lines, handle});
    if (mesh.quads.empty())
        return;
    blocks_[handle] = {update.block * world::block_size,
                       mesh.min - sway,
                       mesh.max + sway,
                       pool_.add(mesh.quads),
                       static_cast<std::uint32_t>(mesh.quads.size()),
                       mesh.batches,
                       mesh::TranslucencyOrder(mesh.translucent)};
    counters_.uploaded_quads += mesh.quads.size();
}

void TerrainRenderer::prepare(const Frame& frame) {
    counters_ = {};
    for (const MeshUpdate& update : frame.terrain.updates)
        apply(update);

    clip_from_relative_ = frame.camera.world_clip_from_relative();
    const mesh::ViewVolume view(clip_from_relative_, frame.terrain.range);
    for (auto& [state, runs] : solid_runs_)
        runs.clear();
    translucent_blocks_.clear();
    for (const std::uint32_t handle : search_.near_to_far(frame.camera.position, view, frame.terrain.through_walls)) {
        Block& block = blocks_[handle];
        const glm::vec3 origin(glm::dvec3(block.first_node) - frame.camera.position);
        const glm::vec3 min = origin + block.min;
        const glm::vec3 max = origin + block.max;
        if (block.quad_count == 0 || !view.touches(min, max))
            continue;
        const bool fogged = frame.fog && glm::length(glm::max(max, -min)) > frame.fog->start;
        ++counters_.blocks;
        list_solid(block, min, max, fogged);
        if (!block.translucent.quads().empty())
            translucent_blocks_.emplace_back(&block, fogged);
    }
}

void TerrainRenderer::list_solid(const Block& block, glm::vec3 min, glm::vec3 max, bool fogged) {
    // A face is seen only from the side that it points to, so about half of a block is skipped without a look.
    const std::array<bool, mesh::facing_count> faces_eye{(min.y < 0), (max.y > 0), (min.x < 0), (max.x > 0),
                                                         (min.z < 0), (max.z > 0), true};
    for (const mesh::Batch& batch : block.batches) {
        QuadRuns& runs = solid_runs_[{batch.pass, fogged, batch.texture_array}];
        for (int facing = 0; facing < mesh::facing_count; ++facing) {
            const std::uint32_t count = faces_eye[facing] ? batch.starts[facing + 1] - batch.starts[facing] : 0;
            runs.add(block.first_quad + batch.starts[facing], count);
            counters_.quads += count;
        }
    }
}

void TerrainRenderer::list_translucent(const Frame& frame, const Interleaved& others) {
    for (Shell& shell : shells_) {
        shell.quads.clear();
        shell.stretches.clear();
    }
    const glm::ivec3 eye = world::node_around(frame.camera.position);
    for (auto entry = translucent_blocks_.rbegin(); entry != translucent_blocks_.rend(); ++entry) {
        const auto [block, fogged] = *entry;
        counters_.sorted_blocks += block->translucent.update(eye - block->first_node);
        const std::span<const mesh::TranslucentQuad> quads = block->translucent.quads();
        const std::uint32_t first = block->first_quad + block->quad_count - quads.size();
        const glm::vec3 origin(glm::dvec3(block->first_node) - frame.camera.position);
        const std::optional<int> common = only_shell(others, origin, origin + float{world::block_size - 1});
        for (const std::uint32_t index : block->translucent.back_to_front()) {
            const std::size_t number = common ? *common : others.shell_of(origin + glm::vec3(quads[index].cell));
            if (number >= shells_.size())
                shells_.resize(number + 1);
            Shell& shell = shells_[number];
            const std::uint16_t array = quads[index].texture_array;
            if (shell.stretches.empty() || shell.stretches.back().state.texture_array != array)
                shell.stretches.push_back({{mesh::Pass::translucent, false, array}, 0});
            // Near and far blocks mingle in this order, and the fog's variant is right for both.
            shell.stretches.back().state.fogged |= fogged;
            ++shell.stretches.back().count;
            shell.quads.push_back(first + index);
        }
        counters_.quads += quads.size();
    }
}

void TerrainRenderer::use(const Frame& frame, const State& state) {
    shading_.use(frame, clip_from_relative_, state.pass, state.fogged);
    tiles_.bind(state.texture_array, frame.seconds);
    ++counters_.draw_calls;
}

void TerrainRenderer::draw_solid(const Frame& frame) {
    for (const auto& [state, runs] : solid_runs_) {
        if (runs.empty())
            continue;
        use(frame, state);
        pool_.draw(runs);
    }
}

void TerrainRenderer::draw_translucent(const Frame& frame, Interleaved& others) {
    list_translucent(frame, others);
    for (int number = static_cast<int>(shells_.size()) - 1; number >= 0; --number) {
        const Shell& shell = shells_[number];
        if (shell.quads.empty())
            continue;
        others.draw_behind(number);
        pool_.set_list(shell.quads);
        std::size_t first = 0;
        for (const auto& [state, count] : shell.stretches) {
            use(frame, state);
            pool_.draw_listed(first, count);
            first += count;
        }
    }
}

} // namespace welkin::render
