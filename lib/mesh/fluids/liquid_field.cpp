#include "mesh/fluids/liquid_field.h"

#include "mesh/fluids/waterlogging.h"

namespace welkin::mesh {
namespace {

constexpr int above = Volume::offset_of({0, 1, 0});
constexpr std::array<int, 4> square{0, Volume::offset_of({1, 0, 0}), Volume::offset_of({0, 0, 1}),
                                    Volume::offset_of({1, 0, 1})};

/// Where a flow runs out, it keeps this much depth so that it doesn't fight with the floor.
constexpr float thinnest = 0.02F;

} // namespace

void LiquidField::find_waterlogged() {
    for (const glm::ivec3& cell : waterlogged_)
        held_[Volume::index_of(cell)] = 0;
    waterlogged_.clear();
    volume_.for_each_cell(
        1, [this](int y, int z) { return volume_.row(y, z).may_hold_water; },
        [this](glm::ivec3 cell) {
            const auto node_at = [&](glm::ivec3 step) { return volume_.node(cell + step); };
            if (const std::uint8_t liquid = liquid_held(volume_.appearance(), node_at)) {
                held_[Volume::index_of(cell)] = liquid;
                waterlogged_.push_back(cell);
            }
        });
}

float LiquidField::flowing_level(int cell) const {
    // A liquid of short range uses only the top few of the eight levels.
    const world::Node node = volume_.node(cell);
    const int range = volume_.appearance().look(node.content).definition->liquid_range;
    return (static_cast<float>(std::max(node.param2 % 8 - (8 - range), 0)) + 0.5F) / static_cast<float>(range);
}

LiquidField::Corner LiquidField::corner(int south_west_cell, std::uint8_t liquid) const {
    float level_sum = 0;
    int flows = 0;
    int empty = 0;
    bool has_source = false;
    bool under_ceiling = true;
    for (const int offset : square) {
        const int cell = south_west_cell + offset;
        if (liquid_at(cell + above) == liquid)
            return {};
        if (liquid_at(cell) != liquid) {
            empty += volume_.node(cell).content == content::air_id;
            continue;
        }
        under_ceiling &=
            volume_.traits(cell + above).hides_neighbors || volume_.node(cell + above).content == content::ignore_id;
        if (volume_.traits(cell).source || held_[cell] != 0) {
            has_source = true;
        } else {
            level_sum += flowing_level(cell);
            ++flows;
        }
    }
    const float full = source_height(volume_.appearance().options());
    if (has_source)
        return under_ceiling ? Corner{} : Corner{full, false};
    return {empty >= 2 ? thinnest : full * level_sum / static_cast<float>(flows), false};
}

LiquidField::Surface LiquidField::surface(int cell) const {
    const std::uint8_t liquid = liquid_at(cell);
    Surface corners;
    if (liquid_at(cell + above) != liquid)
        for (int index = 0; index < 4; ++index)
            corners[index] = corner(cell - square[3] + square[index], liquid);
    return corners;
}

} // namespace welkin::mesh
