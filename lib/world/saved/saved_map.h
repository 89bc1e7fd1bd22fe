#pragma once

#include "sqlite/database.h"
#include "world/saved/saved_block.h"

namespace welkin::world {

/// A world's map.sqlite, in either of its table layouts. It is only read, and is locked for one block at a time, so a
/// server may be running on it.
class SavedMap {
public:
    /// Throws sqlite::Error, or wire::FormatError if the file holds no map.
    explicit SavedMap(const std::filesystem::path& file);

    /// Empty where there is no generated block. Throws sqlite::Error, or wire::FormatError for a bad block.
    std::optional<Block> block(glm::ivec3 position, NodeNames& names);

private:
    sqlite::Database database_;
    /// Since Luanti 5.12, new maps have a column for each axis. Older ones pack all three into one.
    bool has_axis_columns_ = false;
};

} // namespace welkin::world
