#pragma once

#include <atomic>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace welkin::raster {

/// Threads that share one short job with the caller. Starting threads anew would take a good part of a frame.
class Crew {
public:
    /// Calls `work` here with 0, and on up to `most` - 1 other threads with their numbers, and waits. A thread that
    /// wakes after this one is done is left out, so `work` must take its tasks from a common store.
    void run(std::size_t most, const std::function<void(std::size_t member)>& work);

private:
    void serve(const std::stop_token& stop, std::size_t member);

    std::mutex mutex_;
    std::condition_variable_any started_;
    const std::function<void(std::size_t)>* work_ = nullptr;
    std::size_t round_ = 0;
    std::size_t most_ = 0;
    std::atomic<int> working_ = 0;
    std::vector<std::jthread> threads_;
};

} // namespace welkin::raster
