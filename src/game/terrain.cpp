#include "game/terrain.h"

#include <glm/geometric.hpp>
#include <spdlog/spdlog.h>

#include <algorithm>

namespace welkin::game {
namespace {

/// A few milliseconds of work: enough to be worth a hand-over, and little for a changed node to wait behind.
constexpr std::size_t blocks_per_job = 96;
/// So that a worker has its next job while a slow frame is drawn.
constexpr unsigned jobs_per_worker = 3;
/// 4 MiB.
constexpr std::size_t quads_per_frame = 50'000;
/// From a block's centre to its corners, and a little more.
constexpr double block_radius = 16;

using ByDistance = std::vector<std::pair<double, glm::ivec3>>;

template <typename Positions, typename Keep>
ByDistance with_distances(const Positions& blocks, glm::dvec3 eye, Keep keep) {
    ByDistance kept;
    for (const glm::ivec3& block : blocks)
        if (const double distance = glm::distance(world::center_of_block(block), eye); keep(distance))
            kept.emplace_back(distance, block);
    return kept;
}

} // namespace

Terrain::Terrain(std::shared_ptr<const mesh::Appearance> appearance, platform::Workers& workers)
    : workers_(workers), relighter_(appearance->nodes()) {
    set_appearance(std::move(appearance));
}

Terrain::~Terrain() {
    spdlog::debug("Built {} meshes for {} blocks in {:.0f} ms of CPU time", blocks_meshed_, map_.block_count(),
                  1000 * meshing_seconds_);
}

void Terrain::mark_stale(glm::ivec3 first_block, glm::ivec3 last_block) {
    world::for_each_position(first_block, last_block, [this](glm::ivec3 position) {
        if (const world::Block* block = map_.block(position); block && !mesh::is_empty(*block, *appearance_))
            stale_.insert(position);
    });
}

void Terrain::set_appearance(std::shared_ptr<const mesh::Appearance> appearance) {
    appearance_ = std::move(appearance);
    if (distant_)
        distant_->set_appearance(appearance_);
    jobs_.clear();
    finished_.clear();
    idle_meshers_.clear();
    while (idle_meshers_.size() < jobs_per_worker * workers_.count())
        idle_meshers_.push_back(std::make_shared<mesh::Mesher>(appearance_));
    for (const glm::ivec3& position : map_.block_positions())
        mark_stale(position, position);
}

void Terrain::set_block(glm::ivec3 position, world::Block block) {
    if (map_.block(position))
        stale_.insert(position); // Even if it is now empty, its old mesh has to go.
    map_.set_block(position, std::move(block));
    changed_.insert(position);
    mark_stale(position - 1, position + 1);
    if (distant_)
        distant_->note_change(position);
}

void Terrain::set_node(glm::ivec3 position, world::Node node) {
    changed_.insert(world::block_around(position));
    for (const world::Area& change : relighter_.set_node(map_, position, node)) {
        const world::Area blocks = change.grown(mesh::Mesher::reach).blocks();
        mark_stale(blocks.first, blocks.last);
        if (distant_)
            world::for_each_position(change.blocks().first, change.blocks().last,
                                     [this](glm::ivec3 block) { distant_->note_change(block); });
    }
    // Digging the last node of a block leaves it empty, and its old mesh has to go.
    if (const world::Block* block = map_.block(world::block_around(position));
        block && mesh::is_empty(*block, *appearance_))
        stale_.insert(world::block_around(position));
}

std::vector<glm::ivec3> Terrain::trim(std::size_t limit, glm::dvec3 eye, float range) {
    if (map_.block_count() <= limit)
        return {};
    // The server sends a little past the range, and would only send those again.
    const double kept_range = range + 3 * block_radius;
    ByDistance farthest =
        with_distances(map_.block_positions(), eye, [=](double distance) { return distance > kept_range; });
    std::sort(farthest.begin(), farthest.end(), [](const auto& a, const auto& b) { return a.first > b.first; });
    farthest.resize(std::min(farthest.size(), map_.block_count() - limit));

    std::vector<glm::ivec3> dropped;
    for (const auto& [distance, position] : farthest) {
        if (distant_) {
            if (!distant_->has_taken_in(position))
                continue;
            distant_->note_unloaded(position);
        }
        map_.erase_block(position);
        changed_.insert(position);
        stale_.erase(position);
        finished_.push_back({position});
        dropped.push_back(position);
    }
    return dropped;
}

void Terrain::update(glm::dvec3 eye, float range) {
    // In the order started, so that an old mesh never replaces a newer one.
    for (; !jobs_.empty() && platform::is_ready(jobs_.front().meshes); jobs_.pop_front()) {
        Meshes meshes = jobs_.front().meshes.get();
        meshing_seconds_ += meshes.cpu_seconds;
        for (render::MeshUpdate& update : meshes.updates)
            if (map_.block(update.block))
                finished_.push_back(std::move(update));
        idle_meshers_.push_back(std::move(jobs_.front().mesher));
    }
    if (!idle_meshers_.empty() && !stale_.empty())
        start_jobs(eye, range);
}

Terrain::Meshes Terrain::build(mesh::Mesher& mesher,
                               std::span<const std::pair<glm::ivec3, world::Neighborhood>> blocks) {
    const double started = platform::thread_cpu_seconds();
    std::vector<render::MeshUpdate> updates;
    updates.reserve(blocks.size());
    for (const auto& [position, neighborhood] : blocks)
        updates.push_back({position, mesher.build(position, neighborhood)});
    return {std::move(updates), platform::thread_cpu_seconds() - started};
}

void Terrain::start_jobs(glm::dvec3 eye, float range) {
    ByDistance wanted = with_distances(stale_, eye, [=](double distance) { return distance < range + block_radius; });
    const std::size_t count = std::min(wanted.size(), idle_meshers_.size() * blocks_per_job);
    std::partial_sort(wanted.begin(), wanted.begin() + count, wanted.end(),
                      [](const auto& a, const auto& b) { return a.first < b.first; });
    blocks_meshed_ += count;

    for (std::size_t first = 0; first < count; first += blocks_per_job) {
        std::vector<std::pair<glm::ivec3, world::Neighborhood>> blocks;
        for (const auto& [distance, position] :
             std::span(wanted).subspan(first, std::min(blocks_per_job, count - first))) {
            blocks.emplace_back(position, map_.neighborhood(position));
            stale_.erase(position);
        }
        const std::shared_ptr<mesh::Mesher> mesher = std::move(idle_meshers_.back());
        idle_meshers_.pop_back();
        jobs_.push_back(
            {mesher, workers_.run([mesher, blocks = std::move(blocks)] { return build(*mesher, blocks); })});
    }
}

std::vector<render::MeshUpdate> Terrain::take_updates() {
    std::vector<render::MeshUpdate> updates;
    for (std::size_t quads = 0; !finished_.empty() && quads < quads_per_frame; finished_.pop_front()) {
        quads += finished_.front().mesh ? finished_.front().mesh->quads.size() : 0;
        updates.push_back(std::move(finished_.front()));
    }
    return updates;
}

std::vector<distant::MeshUpdate> Terrain::update_distant(const DistantTerrain::View& view) {
    if (view.options.range == 0) {
        distant_.reset();
        return {};
    }
    if (!distant_)
        distant_.emplace(map_, appearance_, workers_);
    return distant_->update(view);
}

} // namespace welkin::game
