#pragma once

#include "content/node_definition.h"

#include <map>

namespace welkin::content {

/// A game's nodes, by id. An id with no definition is the unknown node.
class NodeTable {
public:
    /// Holds the engine's own three: unknown, air and ignore.
    NodeTable();

    /// Leaves the engine's own nodes as they are.
    void define(ContentId id, NodeDefinition node);

    const NodeDefinition& operator[](ContentId id) const { return nodes_[id < slots_.size() ? slots_[id] : 0]; }
    std::optional<ContentId> find(std::string_view name) const;
    /// Every id from here up is unknown.
    std::size_t id_limit() const { return slots_.size(); }

private:
    void insert(ContentId id, NodeDefinition node);

    std::vector<NodeDefinition> nodes_;
    std::vector<std::uint32_t> slots_;
    std::map<std::string, ContentId, std::less<>> ids_;
};

/// A node that can't be read stays unknown, and adds a line to `problems`. A broken list throws wire::FormatError.
NodeTable read_node_table(std::string_view bytes, std::vector<std::string>& problems);

} // namespace welkin::content
