#include "platform/workers.h"

#include <asio/post.hpp>
#include <asio/thread_pool.hpp>

#include <algorithm>
#include <ctime>

namespace welkin::platform {

struct Workers::Pool : asio::thread_pool {
    using thread_pool::thread_pool;
};

Workers::Workers()
    : count_(std::max(2U, std::thread::hardware_concurrency()) - 1), pool_(std::make_unique<Pool>(count_)) {}

Workers::~Workers() = default;

void Workers::post(std::function<void()> job) {
    asio::post(pool_->get_executor(), std::move(job));
}

double thread_cpu_seconds() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

} // namespace welkin::platform
