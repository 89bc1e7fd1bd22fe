#pragma once

#include "settings/store.h"

#include <imgui.h>

namespace welkin::menu {

/// Calls `draw` with each setting's row, and stores the new value that it may give.
template <typename Draw>
void edit_rows(settings::Store& store, const Draw& draw) {
    // A change makes the rows anew, so it waits until all are drawn.
    std::optional<std::pair<std::string, std::string>> change;
    for (const settings::Row& row : store.rows()) {
        ImGui::PushID(row.key.c_str());
        if (std::optional<std::string> value = draw(row))
            change.emplace(row.key, std::move(*value));
        ImGui::PopID();
    }
    if (change)
        store.set(change->first, change->second);
}

} // namespace welkin::menu
