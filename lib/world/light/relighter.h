#pragma once

#include "world/light/light_table.h"
#include "world/light/map_draft.h"

namespace welkin::world {

/// Changes single nodes of a map and mends the light around them, to what light_all would give.
/// Light that comes in from blocks that aren't loaded stays, unless the change could have been its source.
class Relighter {
public:
    explicit Relighter(const content::NodeTable& nodes) : table_(nodes) {}

    /// Gives areas that together hold every node that now differs: none where not loaded. A clear node's own param1 is
    /// disregarded, as servers don't send the right one.
    std::vector<Area> set_node(Map& map, glm::ivec3 position, Node node);

private:
    using Cell = MapDraft::Cell;
    /// The shift of a bank's four bits in param1.
    enum Bank { day = 0, night = 4 };
    struct Dimmed {
        Cell cell;
        int old_level;
    };

    int level(Node node, Bank bank) const;
    void store(Cell cell, Bank bank, int level);
    bool is_under_sun(Cell cell, Node old_node);
    void switch_sun_below(Cell cell, bool shines);
    void dim(Cell cell, Bank bank, int old_level);
    void take_away(Bank bank);
    void spread(Bank bank);

    LightTable table_;
    MapDraft draft_;
    std::vector<Dimmed> dimmed_;
    std::vector<Cell> sources_;
    std::array<std::vector<Cell>, sunlight + 1> by_level_;
};

} // namespace welkin::world
