#pragma once

#include "game/distant_terrain.h"
#include "mesh/mesher.h"
#include "platform/workers.h"
#include "render/frame.h"
#include "world/light/relighter.h"

#include <deque>
#include <utility>

namespace welkin::game {

/// The map, and the work of keeping its meshes up to date on the workers, nearest first.
class Terrain {
public:
    Terrain(std::shared_ptr<const mesh::Appearance> appearance, platform::Workers& workers);

    ~Terrain();

    /// Of the same nodes. Meshes everything again.
    void set_appearance(std::shared_ptr<const mesh::Appearance> appearance);
    void set_block(glm::ivec3 position, world::Block block);
    /// Mends the light around it too, which servers leave to the client.
    void set_node(glm::ivec3 position, world::Node node);
    /// If there are more than `limit` blocks, drops the farthest of those out of range, and gives their positions.
    std::vector<glm::ivec3> trim(std::size_t limit, glm::dvec3 eye, float range);

    /// Starts meshing what has changed within range, and collects what is done.
    void update(glm::dvec3 eye, float range);
    /// As many finished meshes as one frame can upload without a hitch.
    std::vector<render::MeshUpdate> take_updates();
    /// The same for distant terrain, which exists only while its range is above 0.
    std::vector<distant::MeshUpdate> update_distant(const DistantTerrain::View& view);
    /// Whether all meshes within range were up to date, and handed over, at the last update.
    bool settled() const { return jobs_.empty() && finished_.empty() && (!distant_ || distant_->settled()); }

    /// The blocks whose nodes have changed, come or gone since the last call.
    world::PositionSet take_changed_blocks() { return std::exchange(changed_, {}); }

    const world::Map& map() const { return map_; }
    const mesh::Appearance& appearance() const { return *appearance_; }
    const std::shared_ptr<const mesh::Appearance>& shared_appearance() const { return appearance_; }
    const std::optional<DistantTerrain>& distant() const { return distant_; }
    /// Since the start.
    std::size_t blocks_meshed() const { return blocks_meshed_; }

private:
    struct Meshes {
        std::vector<render::MeshUpdate> updates;
        double cpu_seconds;
    };
    struct Job {
        std::shared_ptr<mesh::Mesher> mesher;
        std::future<Meshes> meshes;
    };

    static Meshes build(mesh::Mesher& mesher, std::span<const std::pair<glm::ivec3, world::Neighborhood>> blocks);
    void mark_stale(glm::ivec3 first_block, glm::ivec3 last_block);
    void start_jobs(glm::dvec3 eye, float range);

    std::shared_ptr<const mesh::Appearance> appearance_;
    platform::Workers& workers_;
    world::Map map_;
    world::Relighter relighter_;
    std::optional<DistantTerrain> distant_;
    world::PositionSet stale_;
    world::PositionSet changed_;
    std::vector<std::shared_ptr<mesh::Mesher>> idle_meshers_;
    std::deque<Job> jobs_;
    std::deque<render::MeshUpdate> finished_;
    std::size_t blocks_meshed_ = 0;
    double meshing_seconds_ = 0;
};

} // namespace welkin::game
