#include "world/light/map_draft.h"

#include <cstring>

namespace welkin::world {
namespace {

/// In places of the block.
Area differences(std::span<const Node> before, std::span<const Node> after) {
    Area area;
    for_each_position({0, 0, 0}, {0, block_size - 1, block_size - 1}, [&](glm::ivec3 start) {
        const Node* old_row = &before[index_in_block(start)];
        const Node* new_row = &after[index_in_block(start)];
        if (std::memcmp(old_row, new_row, block_size * sizeof(Node)) == 0)
            return;
        int first = 0;
        int last = block_size - 1;
        while (old_row[first] == new_row[first])
            ++first;
        while (old_row[last] == new_row[last])
            --last;
        area.include({first, start.y, start.z});
        area.include({last, start.y, start.z});
    });
    return area;
}

} // namespace

MapDraft::MapDraft() {
    pages_.push_back(std::make_unique<Page>());
    pages_[void_page]->beside.fill(void_page);
}

std::optional<MapDraft::Cell> MapDraft::begin(Map& map, glm::ivec3 position) {
    map_ = &map;
    used_pages_.clear();
    const Cell page = page_at(block_around(position));
    if (page == void_page)
        return std::nullopt;
    return page * block_volume + index_in_block(place_in_block(position));
}

MapDraft::Cell MapDraft::page_beside(Cell page, Side side) {
    std::optional<Cell>& known = pages_[page]->beside[side];
    if (!known)
        known = page_at(pages_[page]->position + side_steps[side]);
    return *known;
}

MapDraft::Cell MapDraft::page_at(glm::ivec3 position) {
    const Block* block = map_->block(position);
    if (!block)
        return void_page;
    const auto [entry, is_new] = used_pages_.try_emplace(position, used_pages_.size() + 1);
    if (entry->second == pages_.size())
        pages_.push_back(std::make_unique<Page>());
    if (is_new) {
        Page& page = *pages_[entry->second];
        page.position = position;
        page.beside = {};
        block->copy_row({}, page.nodes);
    }
    return entry->second;
}

std::vector<Area> MapDraft::commit() {
    std::vector<Area> changes;
    std::array<Node, block_volume> before;
    for (const auto& [position, page] : used_pages_) {
        map_->block(position)->copy_row({}, before);
        if (const Area area = differences(before, pages_[page]->nodes); !area.empty()) {
            Block relit = Block::unpacked(pages_[page]->nodes);
            relit.sent_metadata = map_->block(position)->sent_metadata;
            map_->set_block(position, std::move(relit));
            changes.push_back({position * block_size + area.first, position * block_size + area.last});
        }
    }
    return changes;
}

} // namespace welkin::world
