#include "importer/sandbox.h"

#include "media/model_format.h"

#include <seccomp.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>

namespace welkin::importer {
namespace {

constexpr rlim_t max_memory = 1 << 30;

bool limit_resources(std::size_t input_bytes) {
    const rlim_t seconds = 2 + (input_bytes >> 20);
    const auto lower = [](auto resource, rlim_t wanted) {
        rlimit limit{};
        getrlimit(resource, &limit);
        limit.rlim_cur = limit.rlim_max = std::min(limit.rlim_max, wanted);
        return setrlimit(resource, &limit) == 0;
    };
    return lower(RLIMIT_CPU, seconds) && lower(RLIMIT_AS, max_memory) && lower(RLIMIT_CORE, 0);
}

bool filter_system_calls() {
    // Other calls fail rather than kill, as Irrlicht asks after the textures that a model names.
    scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ERRNO(EPERM));
    bool ok = filter != nullptr;
    // Throwing the first exception wakes a futex.
    for (const int call : {SCMP_SYS(write), SCMP_SYS(brk), SCMP_SYS(mmap), SCMP_SYS(mmap2), SCMP_SYS(mremap),
                           SCMP_SYS(munmap), SCMP_SYS(futex), SCMP_SYS(exit_group)})
        ok = ok && seccomp_rule_add(filter, SCMP_ACT_ALLOW, call, 0) == 0;
    ok = ok && seccomp_load(filter) == 0;
    seccomp_release(filter);
    return ok;
}

} // namespace

void enter_sandbox(std::size_t input_bytes) {
    if (!limit_resources(input_bytes) || !filter_system_calls())
        refuse("this system won't confine the importer, which needs seccomp");
}

void answer(std::string_view output, int exit_status) {
    while (!output.empty()) {
        const ssize_t written = write(STDOUT_FILENO, output.data(), output.size());
        if (written <= 0)
            std::_Exit(EXIT_FAILURE);
        output.remove_prefix(written);
    }
    std::_Exit(exit_status);
}

void refuse(std::string_view reason) {
    answer(reason, media::importer_refusal);
}

} // namespace welkin::importer
