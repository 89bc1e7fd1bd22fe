#include "app/interrupt.h"

#include <array>
#include <atomic>
#include <csignal>

namespace welkin::app {
namespace {

constexpr std::array signals{SIGINT, SIGTERM, SIGHUP};
std::atomic<bool> signal_seen = false;

} // namespace

void catch_interrupts() {
    for (const int number : signals)
        std::signal(number, [](int) { signal_seen = true; });
}

void release_interrupts() {
    for (const int number : signals)
        std::signal(number, SIG_DFL);
}

bool interrupted() {
    return signal_seen;
}

} // namespace welkin::app
