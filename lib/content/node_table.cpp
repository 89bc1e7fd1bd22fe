#include "content/node_table.h"

#include <fmt/core.h>

namespace welkin::content {

NodeTable::NodeTable() {
    NodeDefinition unknown{.name = "unknown", .groups = {{"dig_immediate", 2}}, .rightclickable = true};
    unknown.tiles.fill({.texture = "unknown_node.png"});
    insert(unknown_id, std::move(unknown));
    insert(air_id, {.name = "air",
                    .stores_light = true,
                    .draw_type = DrawType::airlike,
                    .passes_light = true,
                    .passes_sunlight = true,
                    .walkable = false,
                    .floodable = true,
                    .pointability = Pointability::through,
                    .buildable_to = true});
    insert(ignore_id, {.name = "ignore",
                       .draw_type = DrawType::airlike,
                       .walkable = false,
                       .pointability = Pointability::through,
                       .buildable_to = true});
}

void NodeTable::define(ContentId id, NodeDefinition node) {
    if (id < unknown_id || id > ignore_id)
        insert(id, std::move(node));
}

void NodeTable::insert(ContentId id, NodeDefinition node) {
    slots_.resize(std::max<std::size_t>(slots_.size(), id + 1));
    slots_[id] = nodes_.size();
    ids_.try_emplace(node.name, id);
    nodes_.push_back(std::move(node));
}

std::optional<ContentId> NodeTable::find(std::string_view name) const {
    const auto found = ids_.find(name);
    return found == ids_.end() ? std::nullopt : std::optional(found->second);
}

NodeTable read_node_table(std::string_view bytes, std::vector<std::string>& problems) {
    wire::Reader list(bytes);
    list.skip(1); // Version.
    const int count = list.u16();
    wire::Reader records(list.string32());
    NodeTable table;
    for (int index = 0; index < count; ++index) {
        const ContentId id = records.u16();
        wire::Reader record(records.string16());
        try {
            table.define(id, read_node_definition(record));
        } catch (const wire::FormatError& error) {
            record.skip(1);
            problems.push_back(fmt::format("node {}: {}", record.string16(), error.what()));
        }
    }
    return table;
}

} // namespace welkin::content
