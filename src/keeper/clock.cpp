// Preloaded into a local server, so that its clock leaves out the time for which it was stopped. Otherwise a new
// server would take the whole pause as one long step, and crops, furnaces and the sun would catch up.
#include "keeper/paused_time.h"

#include <cstdlib>
#include <dlfcn.h>

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): libc's are reserved.
extern "C" int clock_gettime(clockid_t clock, timespec* time) noexcept {
    using namespace welkin::keeper;
    static const auto read_clock = reinterpret_cast<decltype(&clock_gettime)>(dlsym(RTLD_NEXT, "clock_gettime"));
    static const PausedTime* const paused = map_paused_time(std::getenv(paused_time_variable));
    if (clock != server_clock || !paused)
        return read_clock(clock, time);

    // A thread may be stopped between reading the one and the other.
    std::int64_t left_out = 0;
    do {
        left_out = *paused;
        if (read_clock(clock, time) != 0)
            return -1;
    } while (left_out != *paused);
    const std::int64_t now = nanoseconds(*time) - left_out;
    *time = {now / nanoseconds_per_second, now % nanoseconds_per_second};
    return 0;
}
