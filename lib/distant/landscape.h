#pragma once

#include "distant/region_mesher.h"

namespace welkin::distant {

struct Outlook {
    glm::dvec3 eye{};
    float full_range = 0; ///< Within this, the map's blocks are drawn in full.
    float range = 0;
    std::size_t max_bytes = 0; ///< Of summaries.
};

/// Remembers the blocks that it is shown, and keeps a renderer supplied with meshes that cover each of them once, at a
/// level that suits its distance. For one thread at a time.
class Landscape {
public:
    /// An outlook serves until the eye is this many nodes from it.
    static constexpr float leeway = 16;

    struct Progress {
        /// To be applied together, as some replace others.
        std::vector<MeshUpdate> updates;
        bool complete = true;
    };

    explicit Landscape(std::shared_ptr<const mesh::Appearance> appearance);

    /// Of the same nodes. If it is another than before, the renderer is taken to have no meshes.
    void set_appearance(std::shared_ptr<const mesh::Appearance> appearance);
    void remember(glm::ivec3 position, const world::Block& block) { octree_.set(position, cells_of(block, swatches_)); }
    /// The block has left the map.
    void unload(glm::ivec3 position) { octree_.unload(position); }

    /// Does a few milliseconds of what is to be done, nearest first.
    Progress advance(const Outlook& outlook);
    std::size_t bytes() const { return octree_.bytes(); }

private:
    using Drawn = Octree::Drawn;

    double distance_to(Region region) const;
    Drawn wanted_for(Region region, const Octree::Entry& entry) const;
    void find_work(Region region, Octree::Entry& entry, std::vector<std::pair<double, Region>>& work);
    void draw(Region region, Octree::Entry& entry, Drawn wanted);
    void forget_farthest();

    Swatches swatches_;
    std::optional<RegionMesher> mesher_{swatches_};
    Octree octree_;
    Outlook outlook_;
    std::vector<MeshUpdate> updates_;
    std::size_t effort_ = 0;
};

} // namespace welkin::distant
