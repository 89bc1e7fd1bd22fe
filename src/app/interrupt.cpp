#include "app/interrupt.h"

#include <atomic>
#include <csignal>

namespace welkin::app {
namespace {

std::atomic<bool> signal_seen = false;

} // namespace

void catch_interrupts() {
    for (const int number : {SIGINT, SIGTERM, SIGHUP})
        std::signal(number, [](int) { signal_seen = true; });
}

bool interrupted() {
    return signal_seen;
}

} // namespace welkin::app
