#include "hud/minimap/survey.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace welkin::hud {
namespace {

using world::block_size;

constexpr std::uint8_t opacity = 240;
constexpr int cells_per_tile = block_size * block_size;

/// Lit from the north-west. The rises are those over two nodes, towards the east and the south.
float relief(int east_rise, int south_rise) {
    const glm::vec2 slope = glm::vec2(east_rise, south_rise) * 0.15F;
    const float lit = (1 + 0.7F * (slope.x + slope.y)) / std::sqrt(1 + slope.x * slope.x + slope.y * slope.y);
    return 1.1F * std::max(lit, 0.3F);
}

} // namespace

Survey::Survey(const world::Map& map, const mesh::Appearance& appearance, Scope scope)
    : map_(map), colors_(appearance), airlike_(std::numeric_limits<content::ContentId>::max() + 1), scope_(scope),
      reach_((scope.size + 2 * block_size - 1) / (2 * block_size)), tiles_((2 * reach_ + 1) * (2 * reach_ + 1)) {
    for (std::size_t id = 0; id < appearance.nodes().id_limit(); ++id)
        airlike_[id] = appearance.look(id).draw_type == content::DrawType::airlike;
    world::for_each_position({-reach_, 0, -reach_}, {reach_, 0, reach_},
                             [&](glm::ivec3 step) { outward_.emplace_back(step.x, step.z); });
    std::ranges::sort(outward_, {}, [](glm::ivec2 step) { return step.x * step.x + step.y * step.y; });
}

std::size_t Survey::index_of(glm::ivec2 column) const {
    const int side = 2 * reach_ + 1;
    const glm::ivec2 wrapped = (column % side + side) % side;
    return wrapped.y * side + wrapped.x;
}

void Survey::touch(glm::ivec3 block) {
    const glm::ivec2 column(block.x, block.z);
    if (Tile& tile = tiles_[index_of(column)]; tile.column == column && block.y >= lowest_ && block.y <= highest_)
        tile.is_current = is_complete_ = false;
}

void Survey::read_surface(Tile& tile) {
    int open = cells_per_tile;
    world::Node last;
    glm::u8vec3 last_color{};
    for (int level = highest_; level >= lowest_ && open > 0; --level) {
        const world::Block* block = map_.block({tile.column.x, level, tile.column.y});
        if (!block || (block->is_uniform() && is_air(block->at({}))))
            continue;
        for (int index = 0; index < cells_per_tile; ++index) {
            Cell& cell = tile.cells[index];
            for (int y = block_size - 1; y >= 0 && !cell.has_ground; --y) {
                const world::Node node = block->at({index % block_size, y, index / block_size});
                if (is_air(node))
                    continue;
                if (node.content != last.content || node.param2 != last.param2)
                    last_color = colors_.of(last = node);
                cell = {last_color, true, static_cast<std::int16_t>(level * block_size + y)};
                --open;
            }
        }
    }
}

void Survey::read_air(Tile& tile) const {
    std::array<int, cells_per_tile> air{};
    std::array<world::Node, block_size> row;
    for (int level = lowest_; level <= highest_; ++level)
        if (const world::Block* block = map_.block({tile.column.x, level, tile.column.y}))
            world::for_each_position({}, {0, block_size - 1, block_size - 1}, [&](glm::ivec3 first) {
                block->copy_row(first, row);
                for (int x = 0; x < block_size; ++x)
                    air[first.z * block_size + x] += is_air(row[x]) ? 1 : 0;
            });
    for (int index = 0; index < cells_per_tile; ++index)
        tile.cells[index].color.g = air[index] > 0 ? std::min(32 + 8 * air[index], 255) : 0;
}

bool Survey::update(glm::ivec3 player) {
    const glm::ivec3 half(0, scope_.height / 2, 0);
    const glm::ivec3 low = world::block_around(player - half);
    const glm::ivec3 high = world::block_around(player + half);
    if (low.y != lowest_ || high.y != highest_) {
        for (Tile& tile : tiles_)
            tile.is_current = false;
    } else if (is_complete_ && middle_ == glm::ivec2(low.x, low.z)) {
        return false;
    }
    middle_ = {low.x, low.z};
    lowest_ = low.y;
    highest_ = high.y;

    int read = 0;
    for (const glm::ivec2 step : outward_) {
        Tile& tile = tiles_[index_of(middle_ + step)];
        if (tile.is_current && tile.column == middle_ + step)
            continue;
        if (++read > tiles_per_update)
            break;
        tile = {middle_ + step, true};
        scope_.is_radar ? read_air(tile) : read_surface(tile);
    }
    is_complete_ = read <= tiles_per_update;
    return true;
}

glm::ivec2 Survey::corner() const {
    return {(middle_.x - reach_) * block_size, (middle_.y + reach_ + 1) * block_size - 1};
}

media::Image Survey::picture() const {
    const int side = (2 * reach_ + 1) * block_size;
    // With a rim, so that every cell has four neighbours.
    const int stride = side + 2;
    std::vector<Cell> cells(stride * stride);
    for (const glm::ivec2 step : outward_) {
        const Tile& tile = tiles_[index_of(middle_ + step)];
        const glm::ivec2 first = glm::ivec2(reach_ + step.x, reach_ - step.y) * block_size + 1;
        for (int z = 0; z < block_size && tile.column == middle_ + step; ++z)
            std::copy_n(&tile.cells[z * block_size], block_size,
                        &cells[(first.y + block_size - 1 - z) * stride + first.x]);
    }

    media::Image image(glm::ivec2{side});
    for (int y = 0; y < side; ++y)
        for (int x = 0; x < side; ++x) {
            const Cell* cell = &cells[(y + 1) * stride + x + 1];
            const auto height = [&](int step) { return cell[step].has_ground ? cell[step].height : cell->height; };
            glm::u8vec3 color = cell->color;
            if (cell->has_ground)
                color = glm::min(glm::vec3(color) * relief(height(1) - height(-1), height(stride) - height(-stride)),
                                 255.0F);
            image.at(x, y) = {color, opacity};
        }
    return image;
}

} // namespace welkin::hud
