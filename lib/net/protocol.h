#pragma once

namespace welkin::net {

constexpr int oldest_protocol = 41; ///< Minetest 5.6
constexpr int newest_protocol = 53; ///< Luanti 5.17
constexpr int block_format = 29;

/// Lengths and speeds travel in tenths of a node. They are in nodes everywhere outside this module.
constexpr float wire_units_per_node = 10;

} // namespace welkin::net
