#pragma once

#include <array>
#include <cstdint>
#include <numeric>

namespace welkin::mesh {

/// Calls `place(index, rank)` for `count` items whose keys are below `Keys`. Items of one key keep their order.
template <std::size_t Keys, typename KeyOf, typename Place>
void counting_sort(std::size_t count, KeyOf&& key_of, Place&& place) {
    std::array<std::uint32_t, Keys> next{};
    for (std::size_t index = 0; index < count; ++index)
        ++next[key_of(index)];
    std::exclusive_scan(next.begin(), next.end(), next.begin(), 0U);
    for (std::size_t index = 0; index < count; ++index)
        place(index, next[key_of(index)]++);
}

} // namespace welkin::mesh
