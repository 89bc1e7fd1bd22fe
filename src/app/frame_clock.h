#pragma once

#include <chrono>
#include <thread>
#include <utility>

namespace welkin::app {

/// Paces a loop, and measures its turns.
class FrameClock {
public:
    /// Sleeps for what is left of this turn, and gives its length in seconds.
    double tick(int turns_per_second) {
        due_ += std::chrono::nanoseconds(1'000'000'000 / turns_per_second);
        // After a late turn the next starts at once, but none hurries to catch up.
        due_ = std::max(due_, Clock::now());
        std::this_thread::sleep_until(due_);
        const Clock::time_point now = Clock::now();
        return std::chrono::duration<double>(now - std::exchange(last_, now)).count();
    }

private:
    using Clock = std::chrono::steady_clock;
    Clock::time_point last_ = Clock::now();
    Clock::time_point due_ = last_;
};

} // namespace welkin::app
