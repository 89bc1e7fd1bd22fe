#pragma once

#include <atomic>
#include <cstdint>
#include <ctime>
#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

namespace welkin::keeper {

/// The clock that Luanti measures its steps and timeouts with. Nothing sleeps on it, so it is safe to set back.
constexpr clockid_t server_clock = CLOCK_MONOTONIC_RAW;
constexpr std::int64_t nanoseconds_per_second = 1'000'000'000;

/// How long the server has been paused in all, in nanoseconds. The keeper and the server share it through a file.
using PausedTime = std::atomic<std::int64_t>;
static_assert(PausedTime::is_always_lock_free);

/// The variable in the server's environment that names that file.
constexpr const char* paused_time_variable = "WELKIN_PAUSED_TIME";

/// Null on failure.
inline PausedTime* map_paused_time(const char* path) {
    const int file = path ? open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600) : -1;
    if (file < 0)
        return nullptr;
    void* memory = ftruncate(file, sizeof(PausedTime)) == 0
                       ? mmap(nullptr, sizeof(PausedTime), PROT_READ | PROT_WRITE, MAP_SHARED, file, 0)
                       : MAP_FAILED;
    close(file);
    return memory == MAP_FAILED ? nullptr : static_cast<PausedTime*>(memory);
}

inline std::int64_t nanoseconds(const timespec& time) {
    return time.tv_sec * nanoseconds_per_second + time.tv_nsec;
}

} // namespace welkin::keeper
