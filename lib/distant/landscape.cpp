#include "distant/landscape.h"

#include <glm/geometric.hpp>

#include <utility>

namespace welkin::distant {
namespace {

/// A region is split while it is nearer than this many of its cells. At 720 lines they then span 3 to 6 pixels.
constexpr double least_cells_away = 80;
/// Effort is counted in quads.
constexpr std::size_t effort_per_region = 40;
constexpr std::size_t effort_per_turn = 20'000;

} // namespace

Landscape::Landscape(std::shared_ptr<const mesh::Appearance> appearance) : swatches_(std::move(appearance)) {}

void Landscape::set_appearance(std::shared_ptr<const mesh::Appearance> appearance) {
    if (appearance.get() == &swatches_.appearance())
        return;
    swatches_ = Swatches(std::move(appearance));
    mesher_.emplace(swatches_);
    for (const Region root : octree_.roots())
        draw(root, *octree_.find(root), Drawn::not_at_all);
    updates_.clear();
}

/// To its nearest point. Levels then never fall along a line of sight, so a seam is only seen from its finer side.
double Landscape::distance_to(Region region) const {
    const glm::dvec3 min = glm::dvec3(region.position * region.size()) - 0.5;
    return glm::distance(glm::clamp(outlook_.eye, min, min + static_cast<double>(region.size())), outlook_.eye);
}

Landscape::Drawn Landscape::wanted_for(Region region, const Octree::Entry& entry) const {
    const double distance = distance_to(region);
    if (distance > outlook_.range + leeway)
        return Drawn::not_at_all;
    // Blocks take over from their summaries one by one, so those must be ready before the range reaches them.
    const bool meets_blocks = entry.loaded_blocks > 0 && distance < outlook_.full_range + 2 * leeway;
    const bool too_coarse = distance < least_cells_away * region.cell_size();
    return region.level > 0 && (meets_blocks || too_coarse) ? Drawn::by_children : Drawn::whole;
}

void Landscape::find_work(Region region, Octree::Entry& entry, std::vector<std::pair<double, Region>>& work) {
    const Drawn wanted = wanted_for(region, entry);
    if (wanted == Drawn::by_children && entry.drawn != Drawn::whole) {
        entry.drawn = wanted;
        octree_.for_each_child(region, entry, [&](Region child, Octree::Entry& own) { find_work(child, own, work); });
    } else if (wanted != entry.drawn || (wanted == Drawn::whole && entry.stale)) {
        work.emplace_back(distance_to(region), region);
    }
}

void Landscape::draw(Region region, Octree::Entry& entry, Drawn wanted) {
    if (wanted == Drawn::by_children || entry.drawn == Drawn::by_children)
        octree_.for_each_child(region, entry, [&](Region child, Octree::Entry& own) {
            draw(child, own, wanted == Drawn::by_children ? wanted_for(child, own) : Drawn::not_at_all);
        });
    entry.drawn = wanted;

    std::optional<mesh::BlockMesh> mesh;
    if (wanted == Drawn::whole) {
        mesh = mesher_->build(region, octree_);
        entry.stale = false;
        effort_ += effort_per_region + mesh->quads.size();
        if (mesh->quads.empty())
            mesh.reset();
    }
    if (std::exchange(entry.has_mesh, mesh.has_value()) || mesh)
        updates_.push_back({region, std::move(mesh)});
}

void Landscape::forget_farthest() {
    std::vector<Region> roots = octree_.roots();
    std::ranges::sort(roots, {}, [this](Region root) { return distance_to(root); });
    for (; octree_.bytes() > outlook_.max_bytes; roots.pop_back()) {
        draw(roots.back(), *octree_.find(roots.back()), Drawn::not_at_all);
        octree_.erase(roots.back());
    }
}

Landscape::Progress Landscape::advance(const Outlook& outlook) {
    outlook_ = outlook;
    if (octree_.bytes() > outlook.max_bytes)
        forget_farthest();

    std::vector<std::pair<double, Region>> work;
    for (const Region root : octree_.roots())
        find_work(root, *octree_.find(root), work);
    std::ranges::sort(work, std::greater(), [](const auto& task) { return task.first; });
    for (effort_ = 0; !work.empty() && effort_ < effort_per_turn; work.pop_back()) {
        const Region region = work.back().second;
        Octree::Entry& entry = *octree_.find(region);
        draw(region, entry, wanted_for(region, entry));
    }
    return {std::exchange(updates_, {}), work.empty()};
}

} // namespace welkin::distant
