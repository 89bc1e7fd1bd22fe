#pragma once

#include <functional>
#include <future>
#include <memory>

namespace welkin::platform {

/// Threads for work that must not hold up a frame. Jobs start in the order given.
class Workers {
public:
    /// One thread for each core but the one that draws.
    Workers();
    /// Waits for running jobs, and drops the rest.
    ~Workers();

    /// A job may outlive whoever posted it, so it must own what it uses.
    template <typename Job>
    auto run(Job job) {
        auto task = std::make_shared<std::packaged_task<std::invoke_result_t<Job>()>>(std::move(job));
        post([task] { (*task)(); });
        return task->get_future();
    }

    unsigned count() const { return count_; }

private:
    void post(std::function<void()> job);

    struct Pool;
    unsigned count_;
    std::unique_ptr<Pool> pool_;
};

/// What the calling thread has used so far.
double thread_cpu_seconds();

template <typename Future>
bool is_ready(const Future& future) {
    return future.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

} // namespace welkin::platform
