#pragma once

#include <optional>
#include <set>

namespace welkin::skyscape {

/// Leaves layers out, with their light and fog, for someone who is inspecting the sky. It goes by handle.
struct LayerFilter {
    std::set<int> hidden;
    std::optional<int> solo;

    bool shows(int handle) const { return solo ? handle == *solo : !hidden.contains(handle); }
    bool shows_all() const { return !solo && hidden.empty(); }
};

} // namespace welkin::skyscape
