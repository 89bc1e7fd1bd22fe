#pragma once

#include "content/item_table.h"
#include "content/node_table.h"

#include <set>

namespace welkin::world {

/// Turns the node names in a file into a game's ids.
class NodeNames {
public:
    NodeNames(const content::NodeTable& nodes, const content::ItemTable& items) : nodes_(nodes), items_(items) {}

    /// Follows an alias. A name that the game lacks gives the unknown node, and is noted.
    content::ContentId resolve(std::string_view name) {
        const auto alias = items_.aliases.find(name);
        const std::optional<content::ContentId> id = nodes_.find(alias == items_.aliases.end() ? name : alias->second);
        if (!id)
            unknown_.emplace(name);
        return id.value_or(content::unknown_id);
    }

    const std::set<std::string>& unknown() const { return unknown_; }

private:
    const content::NodeTable& nodes_;
    const content::ItemTable& items_;
    std::set<std::string> unknown_;
};

} // namespace welkin::world
