#include "media/child_process.h"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <system_error>

namespace welkin::media {
namespace {

template <typename Result>
Result checked(Result result, const char* action) {
    if (result < 0)
        throw std::system_error(errno, std::generic_category(), action);
    return result;
}

struct Descriptor {
    explicit Descriptor(int opened) : number(opened) {}
    ~Descriptor() { close(number); }
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;

    const int number;
};

/// Is killed and reaped, if still there, when this object goes.
class Child {
public:
    Child(const std::filesystem::path& program, const std::string& argument, int input, int output) {
        posix_spawn_file_actions_t files;
        posix_spawn_file_actions_init(&files);
        posix_spawn_file_actions_adddup2(&files, input, STDIN_FILENO);
        posix_spawn_file_actions_adddup2(&files, output, STDOUT_FILENO);
        posix_spawn_file_actions_addopen(&files, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
        posix_spawn_file_actions_addclosefrom_np(&files, STDERR_FILENO + 1);
        const std::array<const char*, 3> arguments{program.c_str(), argument.c_str(), nullptr};
        const int error =
            posix_spawn(&id_, program.c_str(), &files, nullptr, const_cast<char**>(arguments.data()), environ);
        posix_spawn_file_actions_destroy(&files);
        if (error != 0)
            throw std::system_error(error, std::generic_category(), "can't start " + program.string());
    }
    ~Child() {
        if (id_ == 0)
            return;
        kill(id_, SIGKILL);
        wait();
    }
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;

    int wait() {
        int status = 0;
        TEMP_FAILURE_RETRY(waitpid(id_, &status, 0));
        id_ = 0;
        return status;
    }

private:
    pid_t id_ = 0;
};

std::string read_to_end(int pipe, std::size_t max_output, std::chrono::milliseconds max_time) {
    using Clock = std::chrono::steady_clock;
    const Clock::time_point deadline = Clock::now() + max_time;
    std::string output;
    std::array<char, 1 << 16> chunk;
    while (output.size() <= max_output) {
        const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - Clock::now()).count();
        pollfd watched{.fd = pipe, .events = POLLIN};
        if (left <= 0 || checked(TEMP_FAILURE_RETRY(poll(&watched, 1, static_cast<int>(left))), "poll") == 0)
            throw std::runtime_error("it takes too long");
        const auto count = checked(TEMP_FAILURE_RETRY(read(pipe, chunk.data(), chunk.size())), "read");
        if (count == 0)
            return output;
        output.append(chunk.data(), count);
    }
    throw std::runtime_error("the result is too large");
}

} // namespace

ChildResult run_child(const std::filesystem::path& program, const std::string& argument, std::string_view input,
                      std::size_t max_output, std::chrono::milliseconds max_time) {
    // A file in memory, unlike a pipe, can neither fill up nor raise SIGPIPE when the child dies early.
    const Descriptor input_file(checked(memfd_create("input", MFD_CLOEXEC), "memfd_create"));
    for (std::size_t done = 0; done < input.size();)
        done += checked(pwrite(input_file.number, input.data() + done, input.size() - done, done), "pwrite");

    std::array<int, 2> ends{};
    checked(pipe2(ends.data(), O_CLOEXEC), "pipe2");
    const Descriptor output(ends[0]);
    // Our copy of the writing end closes with this statement, so that the pipe ends when the child does.
    Child child(program, argument, input_file.number, Descriptor(ends[1]).number);

    ChildResult result{read_to_end(output.number, max_output, max_time)};
    const int status = child.wait();
    result.exit_status = WEXITSTATUS(status);
    result.signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    return result;
}

} // namespace welkin::media
