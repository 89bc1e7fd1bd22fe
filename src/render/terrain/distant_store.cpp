#include "render/terrain/distant_store.h"

#include <algorithm>

namespace welkin::render {
namespace {

/// In nodes. So close, a gap while a block is on its way is better than a wall of coarse cells.
constexpr double nearest_stand_in = 48;

} // namespace

void DistantStore::apply(const distant::MeshUpdate& update) {
    world::PositionMap<StoredBlock>& meshes = meshes_[update.region.level];
    if (const auto old = meshes.extract(update.region.position))
        blocks_.pool().remove(old.mapped().first_quad, old.mapped().quad_count);
    if (update.mesh)
        meshes.emplace(update.region.position, blocks_.store(*update.mesh, update.region.first_block()));
}

void DistantStore::clear() {
    for (const Entry& entry : std::exchange(near_to_far_, {}))
        apply({entry.region});
}

void DistantStore::put_in_order() {
    ordered_from_ = eye_;
    near_to_far_.clear();
    for (int level = 0; level < distant::level_count; ++level)
        for (auto& [position, mesh] : meshes_[level]) {
            const glm::vec3 min = glm::vec3(mesh.first_node) + mesh.min;
            const glm::vec3 max = glm::vec3(mesh.first_node) + mesh.max;
            near_to_far_.push_back(
                {{level, position}, min, max, glm::distance((min + max) / 2.0F, glm::vec3(eye_)), &mesh});
        }
    std::ranges::sort(near_to_far_, {}, &Entry::distance);
}

bool DistantStore::is_replaced(glm::ivec3 block) const {
    return yields_to(block) && (distance_to(block) < nearest_stand_in || blocks_.contains(block));
}

std::size_t DistantStore::begin(const Frame& frame) {
    const TerrainFrame& terrain = frame.terrain;
    eye_ = frame.camera.position;
    in_view_.clear();
    full_range_ = terrain.distant_range > 0 ? terrain.range : INFINITY;
    if (terrain.distant_range == 0) {
        clear();
        return 0;
    }

    std::size_t new_quads = 0;
    for (const distant::MeshUpdate& update : terrain.distant_updates) {
        apply(update);
        new_quads += update.mesh ? update.mesh->quads.size() : 0;
    }
    // The order only spares work, so it needn't be exact.
    if (!terrain.distant_updates.empty() || glm::distance(eye_, ordered_from_) > world::block_size)
        put_in_order();
    const mesh::ViewVolume view(frame.camera.world_clip_from_relative(), terrain.distant_range);
    const glm::vec3 eye(eye_);
    for (const Entry& entry : near_to_far_)
        if (view.touches(entry.min - eye, entry.max - eye) &&
            !(entry.region.level == 0 && is_replaced(entry.region.position)))
            in_view_.push_back(entry.mesh);
    return new_quads;
}

} // namespace welkin::render
