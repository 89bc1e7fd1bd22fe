#include "render/terrain/range_allocator.h"

namespace welkin::render {

RangeAllocator::Gap RangeAllocator::erase(Gap gap) {
    lengths_and_starts_.erase({gap->second, gap->first});
    return length_by_start_.erase(gap);
}

std::optional<std::uint32_t> RangeAllocator::take(std::uint32_t length) {
    const auto best = lengths_and_starts_.lower_bound({length, 0});
    if (best == lengths_and_starts_.end())
        return std::nullopt;
    const auto [room, start] = *best;
    erase(length_by_start_.find(start));
    give(start + length, room - length);
    return start;
}

void RangeAllocator::give(std::uint32_t start, std::uint32_t length) {
    if (length == 0)
        return;
    auto after = length_by_start_.lower_bound(start);
    if (after != length_by_start_.end() && after->first == start + length) {
        length += after->second;
        after = erase(after);
    }
    if (after != length_by_start_.begin())
        if (const auto before = std::prev(after); before->first + before->second == start) {
            start = before->first;
            length += before->second;
            erase(before);
        }
    length_by_start_[start] = length;
    lengths_and_starts_.insert({length, start});
}

} // namespace welkin::render
