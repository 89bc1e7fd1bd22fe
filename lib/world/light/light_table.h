#pragma once

#include "content/node_table.h"

namespace welkin::world {

/// All that light needs to know of a node.
///
///     7 6 5 4 3 2 1 0
///         | | emission
///         | clear
///         passes sun
struct Optics {
    static constexpr int clear_bit = 4;
    static constexpr int sun_bit = 5;
    static constexpr std::uint8_t emission_mask = 0x0f;

    std::uint8_t bits = 0;

    int emission() const { return bits & emission_mask; }
    /// Light enters it, one level weaker, and is stored in its param1. Other nodes may still emit.
    bool clear() const { return (bits >> clear_bit & 1) != 0; }
    /// Sunlight from straight above goes through at full strength. Water and leaves are clear but don't pass it.
    bool passes_sun() const { return (bits >> sun_bit & 1) != 0; }
    bool operator==(const Optics&) const = default;
};
static_assert(sizeof(Optics) == 1);

/// Holds every possible id, so that a look-up needs no check.
class LightTable {
public:
    explicit LightTable(const content::NodeTable& nodes);

    Optics operator[](content::ContentId id) const { return optics_[id]; }

private:
    std::vector<Optics> optics_;
};

} // namespace welkin::world
