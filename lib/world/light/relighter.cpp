#include "world/light/relighter.h"

#include <algorithm>

namespace welkin::world {

int Relighter::level(Node node, Bank bank) const {
    const Optics optics = table_[node.content];
    return std::max(optics.clear() ? node.param1 >> bank & 0x0f : 0, optics.emission());
}

void Relighter::store(Cell cell, Bank bank, int level) {
    if (Node& node = draft_[cell]; table_[node.content].clear())
        node.param1 = (node.param1 & ~(0x0f << bank)) | level << bank;
}

std::vector<Area> Relighter::set_node(Map& map, glm::ivec3 position, Node node) {
    const std::optional<Cell> cell = draft_.begin(map, position);
    if (!cell)
        return {};
    const Node old_node = draft_[*cell];
    const Optics before = table_[old_node.content];
    const Optics after = table_[node.content];
    const bool under_sun = before != after && is_under_sun(*cell, old_node);
    if (after.clear())
        node.param1 = old_node.param1;
    draft_[*cell] = node;
    if (before == after)
        return draft_.commit();

    for (const Bank bank : {day, night}) {
        const bool sunny = bank == day && under_sun;
        const int own_level = sunny && after.clear() && after.passes_sun() ? sunlight : after.emission();
        const int old_level = level(old_node, bank);
        // Whatever the old node lit stays lit if the new one is as bright by itself.
        dim(*cell, bank, own_level >= old_level ? 0 : old_level);
        store(*cell, bank, own_level);
        sources_.push_back(*cell);
        if (sunny && before.passes_sun() != after.passes_sun())
            switch_sun_below(*cell, after.passes_sun());
        take_away(bank);
        spread(bank);
    }
    return draft_.commit();
}

bool Relighter::is_under_sun(Cell cell, Node old_node) {
    if (const Optics optics = table_[old_node.content]; optics.clear() && optics.passes_sun())
        return old_node.day_light() == sunlight;
    for (;; cell = draft_.neighbor(cell, up)) {
        const Node above = draft_[draft_.neighbor(cell, up)];
        if (above.content == content::ignore_id)
            break;
        // A node that passes the sun but stores no light can't tell.
        if (const Optics optics = table_[above.content]; optics.clear() || !optics.passes_sun())
            return level(above, day) == sunlight;
    }
    // What is above isn't loaded. Take it for sky if the sun reaches any of the block.
    return std::ranges::any_of(draft_.block_of(cell), [this](Node node) { return level(node, day) == sunlight; });
}

void Relighter::switch_sun_below(Cell cell, bool shines) {
    for (cell = draft_.neighbor(cell, down); table_[draft_[cell].content].passes_sun();
         cell = draft_.neighbor(cell, down)) {
        if (shines) {
            store(cell, day, sunlight);
            sources_.push_back(cell);
        } else if (level(draft_[cell], day) == sunlight) {
            dim(cell, day, sunlight);
        }
    }
}

void Relighter::dim(Cell cell, Bank bank, int old_level) {
    const int emission = table_[draft_[cell].content].emission();
    store(cell, bank, emission);
    dimmed_.push_back({cell, old_level});
    if (emission > 0)
        sources_.push_back(cell);
}

/// Dims all that the dimmed cells may have lit, and notes the light around that hole.
void Relighter::take_away(Bank bank) {
    for (std::size_t next = 0; next < dimmed_.size();) {
        const Dimmed dimmed = dimmed_[next++];
#pragma GCC unroll 6
        for (const Side side : sides) {
            const Cell cell = draft_.neighbor(dimmed.cell, side);
            const Node node = draft_[cell];
            const int found = level(node, bank);
            if (found < dimmed.old_level && found > table_[node.content].emission())
                dim(cell, bank, found);
            else if (found > 1)
                sources_.push_back(cell);
        }
    }
    dimmed_.clear();
}

/// Brightest first, so that each cell is written once.
void Relighter::spread(Bank bank) {
    for (const Cell cell : sources_)
        by_level_[level(draft_[cell], bank)].push_back(cell);
    sources_.clear();
    for (int given = sunlight - 1; given > 0; --given)
        for (const Cell source : by_level_[given + 1]) {
#pragma GCC unroll 6
            for (const Side side : sides) {
                const Cell cell = draft_.neighbor(source, side);
                if (const Node node = draft_[cell]; table_[node.content].clear() && level(node, bank) < given) {
                    store(cell, bank, given);
                    by_level_[given].push_back(cell);
                }
            }
        }
    for (std::vector<Cell>& cells : by_level_)
        cells.clear();
}

} // namespace welkin::world
