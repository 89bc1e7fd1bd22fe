#include "raster/crew.h"

namespace welkin::raster {

void Crew::serve(const std::stop_token& stop, std::size_t member) {
    std::unique_lock lock(mutex_);
    for (std::size_t done = 0; started_.wait(lock, stop, [&] { return work_ && round_ != done && member < most_; });) {
        done = round_;
        const auto& work = *work_;
        ++working_;
        lock.unlock();
        work(member);
        --working_;
        lock.lock();
    }
}

void Crew::run(std::size_t most, const std::function<void(std::size_t)>& work) {
    while (threads_.size() + 1 < most)
        threads_.emplace_back(
            [this, member = threads_.size() + 1](const std::stop_token& stop) { serve(stop, member); });
    const auto offer = [&](const std::function<void(std::size_t)>* offered) {
        const std::scoped_lock lock(mutex_);
        work_ = offered;
        most_ = most;
        ++round_;
    };
    offer(&work);
    started_.notify_all();
    work(0);
    offer(nullptr);
    // The others are on their last tasks, which take less time than falling asleep and waking.
    while (working_ > 0)
        std::this_thread::yield();
}

} // namespace welkin::raster
