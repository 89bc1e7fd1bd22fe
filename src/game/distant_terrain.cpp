#include "game/distant_terrain.h"

#include "distant/landscape.h"

#include <glm/geometric.hpp>

#include <utility>

namespace welkin::game {
namespace {

/// A few milliseconds of work.
constexpr std::size_t blocks_per_turn = 192;

} // namespace

DistantTerrain::DistantTerrain(const world::Map& map, std::shared_ptr<const mesh::Appearance> appearance,
                               platform::Workers& workers)
    : map_(map), appearance_(std::move(appearance)), workers_(workers),
      landscape_(std::make_shared<distant::Landscape>(appearance_)) {
    for (const glm::ivec3& block : map.block_positions())
        note_change(block);
}

void DistantTerrain::set_appearance(std::shared_ptr<const mesh::Appearance> appearance) {
    appearance_ = std::move(appearance);
    complete_ = false;
}

std::vector<distant::MeshUpdate> DistantTerrain::update(const View& view) {
    std::vector<distant::MeshUpdate> updates;
    if (turn_.valid()) {
        if (!platform::is_ready(turn_))
            return updates;
        Result result = turn_.get();
        bytes_ = result.bytes;
        if (result.appearance == appearance_) {
            updates = std::move(result.updates);
            complete_ = result.complete;
        }
    }
    const bool same_view = glm::distance(view.eye, last_view_.eye) < distant::Landscape::leeway &&
                           view.full_range == last_view_.full_range && view.options == last_view_.options;
    if (!(complete_ && same_view && changed_.empty() && unloaded_.empty()))
        start_turn(view);
    return updates;
}

void DistantTerrain::start_turn(const View& view) {
    std::vector<std::pair<glm::ivec3, world::Block>> blocks;
    for (auto next = changed_.begin(); next != changed_.end() && blocks.size() < blocks_per_turn;
         next = changed_.erase(next))
        if (const world::Block* block = map_.block(*next))
            blocks.emplace_back(*next, *block);

    last_view_ = view;
    turn_ = workers_.run([landscape = landscape_, appearance = appearance_, view, blocks = std::move(blocks),
                          unloaded = std::exchange(unloaded_, {})] {
        landscape->set_appearance(appearance);
        for (const glm::ivec3& position : unloaded)
            landscape->unload(position);
        for (const auto& [position, block] : blocks)
            landscape->remember(position, block);
        auto [updates, complete] = landscape->advance(
            {view.eye, view.full_range, view.options.range, static_cast<std::size_t>(view.options.memory_mib) << 20});
        return Result{appearance, std::move(updates), complete, landscape->bytes()};
    });
}

} // namespace welkin::game
