#include "platform/child_process.h"

#include <csignal>
#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>

namespace welkin::platform {
namespace {

using namespace std::chrono_literals;

constexpr auto time_to_stop = 60s;

} // namespace

ChildProcess::ChildProcess(const std::vector<std::string>& command, const std::filesystem::path& log,
                           const std::map<std::string, std::string>& environment) {
    // env(1) sets the variables, searches PATH, and says in the log why a program can't be run.
    std::vector<std::string> words{"env"};
    for (const auto& [name, value] : environment)
        words.emplace_back(name).append("=").append(value);
    words.insert(words.end(), command.begin(), command.end());
    std::vector<char*> arguments;
    arguments.reserve(words.size() + 1);
    for (std::string& word : words)
        arguments.push_back(word.data());
    arguments.push_back(nullptr);

    const int output = open(log.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    if (output < 0)
        throw std::system_error(errno, std::generic_category(), "cannot write " + log.string());
    pid_ = fork();
    if (pid_ == 0) {
        prctl(PR_SET_PDEATHSIG, SIGTERM);
        setsid(); // Ctrl-C is for us, so that we stop things in the right order.
        dup2(open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
        dup2(output, STDOUT_FILENO);
        dup2(output, STDERR_FILENO);
        execv("/usr/bin/env", arguments.data());
        _exit(127);
    }
    const int error = errno;
    close(output);
    if (pid_ < 0)
        throw std::system_error(error, std::generic_category(), "cannot start " + command.front());
}

ChildProcess::~ChildProcess() {
    send_signal(SIGTERM);
    for (const auto deadline = std::chrono::steady_clock::now() + time_to_stop; !exit_status();) {
        if (std::chrono::steady_clock::now() > deadline)
            send_signal(SIGKILL);
        std::this_thread::sleep_for(5ms);
    }
}

std::optional<int> ChildProcess::exit_status() {
    if (int status = 0; !exit_status_ && waitpid(pid_, &status, WNOHANG) != 0)
        exit_status_ = WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
    return exit_status_;
}

void ChildProcess::send_signal(int number) {
    if (!exit_status())
        kill(pid_, number);
}

} // namespace welkin::platform
