#pragma once

#include <algorithm>
#include <atomic>
#include <future>
#include <vector>

namespace welkin::mesh {

/// Calls `work` with each index below `count`, on all cores, and waits.
template <typename Work>
void parallel_for(std::size_t count, const Work& work) {
    std::atomic<std::size_t> next = 0;
    const auto drain = [&] {
        for (std::size_t index = next++; index < count; index = next++)
            work(index);
    };
    std::vector<std::future<void>> helpers;
    while (helpers.size() + 1 < std::min<std::size_t>(count, std::thread::hardware_concurrency()))
        helpers.push_back(std::async(std::launch::async, drain));
    drain();
    for (std::future<void>& helper : helpers)
        helper.get();
}

} // namespace welkin::mesh
