#pragma once

#include "distant/options.h"
#include "distant/region.h"
#include "platform/workers.h"
#include "world/map.h"

namespace welkin::mesh {
class Appearance;
}
namespace welkin::distant {
class Landscape;
}

namespace welkin::game {

/// Shows a distant::Landscape the map's changes, and has it work in turns on the workers.
class DistantTerrain {
public:
    struct View {
        glm::dvec3 eye{};
        float full_range = 0;
        distant::Options options;
    };

    /// Starts with the blocks that are in the map, which must outlive it.
    DistantTerrain(const world::Map& map, std::shared_ptr<const mesh::Appearance> appearance,
                   platform::Workers& workers);

    void set_appearance(std::shared_ptr<const mesh::Appearance> appearance);
    void note_change(glm::ivec3 block) { changed_.insert(block); }
    /// Until it has, the block must stay in the map.
    bool has_taken_in(glm::ivec3 block) const { return !changed_.contains(block); }
    void note_unloaded(glm::ivec3 block) { unloaded_.push_back(block); }

    /// Gives what the last turn made if that is over, and starts another if there is anything to do.
    std::vector<distant::MeshUpdate> update(const View& view);
    bool settled() const { return !turn_.valid(); }
    /// Of summaries.
    std::size_t bytes() const { return bytes_; }

private:
    struct Result {
        std::shared_ptr<const mesh::Appearance> appearance;
        std::vector<distant::MeshUpdate> updates;
        bool complete;
        std::size_t bytes;
    };

    void start_turn(const View& view);

    const world::Map& map_;
    std::shared_ptr<const mesh::Appearance> appearance_;
    platform::Workers& workers_;
    std::shared_ptr<distant::Landscape> landscape_; ///< Only turns touch it.
    world::PositionSet changed_;
    std::vector<glm::ivec3> unloaded_;
    std::future<Result> turn_;
    View last_view_;
    bool complete_ = false;
    std::size_t bytes_ = 0;
};

} // namespace welkin::game
