#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>

namespace welkin::render {

/// Hands out runs of a numbered space, taking the smallest gap that fits.
class RangeAllocator {
public:
    std::optional<std::uint32_t> take(std::uint32_t length);
    /// Also adds space that was never taken.
    void give(std::uint32_t start, std::uint32_t length);

private:
    using Gap = std::map<std::uint32_t, std::uint32_t>::iterator;
    Gap erase(Gap gap);

    std::map<std::uint32_t, std::uint32_t> length_by_start_;
    std::set<std::pair<std::uint32_t, std::uint32_t>> lengths_and_starts_;
};

} // namespace welkin::render
