#pragma once

namespace welkin::distant {

struct Options {
    /// Short of the 4,096 nodes at which a vertex's position wraps.
    static constexpr int max_range = 3000;

    float range = 0; ///< In nodes. 0 for no distant terrain.
    int memory_mib = 128;

    bool operator==(const Options&) const = default;
};

} // namespace welkin::distant
