#include "world/saved/saved_map.h"

#include "wire/format_error.h"

namespace welkin::world {
namespace {

/// A packed position has 12 bits an axis, so a block past this would be taken for another.
constexpr int block_limit = 2048;

bool has_column(sqlite::Database& database, std::string_view name) {
    sqlite::Query columns = database.query("SELECT name FROM pragma_table_info('blocks')");
    while (columns.step())
        if (columns.bytes(0) == name)
            return true;
    return false;
}

} // namespace

SavedMap::SavedMap(const std::filesystem::path& file)
    : database_(file, sqlite::Access::read_only), has_axis_columns_(has_column(database_, "z")) {
    if (!has_axis_columns_ && !has_column(database_, "pos"))
        throw wire::FormatError(file.string() + " has no table of map blocks");
}

std::optional<Block> SavedMap::block(glm::ivec3 position, NodeNames& names) {
    if (glm::clamp(position, -block_limit, block_limit - 1) != position)
        return std::nullopt;
    sqlite::Query query = database_.query(has_axis_columns_ ? "SELECT data FROM blocks WHERE x = ? AND y = ? AND z = ?"
                                                            : "SELECT data FROM blocks WHERE pos = ?");
    if (has_axis_columns_)
        query.bind(position.x).bind(position.y).bind(position.z);
    else
        query.bind((std::int64_t{position.z} * 2 * block_limit + position.y) * 2 * block_limit + position.x);
    return query.step() ? read_saved_block(query.bytes(0), names) : std::nullopt;
}

} // namespace welkin::world
