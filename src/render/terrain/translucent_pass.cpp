#include "render/terrain/translucent_pass.h"

namespace welkin::render {
namespace {

/// Empty if the box, which is relative to the eye, reaches into several.
std::optional<int> only_shell(const Interleaved& others, glm::vec3 min, glm::vec3 max) {
    const int nearest = others.shell_of(glm::clamp(glm::vec3(0), min, max));
    for (int corner = 0; corner < 8; ++corner)
        if (others.shell_of(glm::mix(min, max, glm::bvec3(corner & 1, corner & 2, corner & 4))) != nearest)
            return std::nullopt;
    return nearest;
}

/// They come last in a mesh.
std::uint32_t first_translucent(const StoredBlock& block) {
    return block.quad_count - block.translucent.quads().size();
}

} // namespace

std::size_t TranslucentPass::add(const BlockInView& view, mesh::QuadCuller* culler) {
    const std::size_t first = order_.size();
    for (const std::uint32_t number : view.block.translucent.back_to_front())
        if (!culler || culler->shows(view.block.outlines[first_translucent(view.block) + number]))
            order_.push_back(number);
    if (order_.size() > first)
        entries_.push_back({view, first, order_.size() - first});
    return order_.size() - first;
}

void TranslucentPass::Shell::add(std::uint32_t quad, const DrawState& state) {
    // Near and far blocks mingle in this order. From the first near one on, fog for each pixel is right for all.
    if (stretches.empty() || stretches.back().state.texture_array != state.texture_array ||
        stretches.back().state.lightmap != state.lightmap ||
        (stretches.back().state.fog == FogDetail::per_vertex && state.fog != FogDetail::per_vertex))
        stretches.push_back({state, 0});
    Stretch& stretch = stretches.back();
    if (stretch.state.fog != state.fog)
        stretch.state.fog = FogDetail::per_pixel;
    ++stretch.count;
    quads.push_back(quad);
}

void TranslucentPass::fill_shells(const Entry& entry, const Interleaved& others) {
    const auto& [block, first_node, fog, lightmap] = entry.view;
    const std::optional<int> common = only_shell(others, first_node, first_node + float{world::block_size - 1});
    for (const std::uint32_t number : std::span(order_).subspan(entry.first, entry.count)) {
        const mesh::TranslucentQuad& quad = block.translucent.quads()[number];
        const std::size_t shell = common ? *common : others.shell_of(first_node + glm::vec3(quad.cell));
        shells_.resize(std::max(shells_.size(), shell + 1));
        shells_[shell].add(block.first_quad + first_translucent(block) + number,
                           {mesh::Pass::translucent, fog, lightmap, quad.texture_array});
    }
}

void TranslucentPass::draw(Interleaved& others) {
    for (; !entries_.empty(); entries_.pop_back())
        fill_shells(entries_.back(), others);
    order_.clear();

    for (int number = static_cast<int>(shells_.size()) - 1; number >= 0; --number) {
        Shell& shell = shells_[number];
        if (shell.quads.empty())
            continue;
        others.draw_behind(number);
        pool_.set_list(shell.quads);
        std::size_t first = 0;
        for (const auto& [state, count] : shell.stretches) {
            shading_.use(state);
            pool_.draw_listed(first, count);
            first += count;
        }
        shell.quads.clear();
        shell.stretches.clear();
    }
}

} // namespace welkin::render
