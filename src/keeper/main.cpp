// welkin-keeper SCRATCH WORLD COMMAND...
//
// Runs a local server for the client, and outlives the client if that is killed, so that even a paused server is woken
// to save. SIGTSTP pauses the server, SIGCONT resumes it, and SIGTERM stops it; of the first two, the kernel keeps only
// the later one pending. It exits with the server's status.
#include "keeper/paused_time.h"

#include <csignal>
#include <cstdio>
#include <filesystem>
#include <optional>
#include <sys/file.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <utility>

namespace welkin::keeper {
namespace {

namespace fs = std::filesystem;

/// Less than the client waits for us.
constexpr unsigned seconds_to_save = 55;
/// For the server of a client that has just been killed.
constexpr int seconds_to_wait_for_world = 5;

[[noreturn]] void fail(const std::string& action) {
    throw std::system_error(errno, std::generic_category(), "cannot " + action);
}

std::int64_t now() {
    timespec time{};
    clock_gettime(server_clock, &time);
    return nanoseconds(time);
}

/// Until the server has gone. Two servers in one world would overwrite each other's work.
void lock_world(const fs::path& world) {
    const int folder = open(world.c_str(), O_RDONLY | O_DIRECTORY);
    if (folder < 0)
        fail("open " + world.string());
    for (int tenths = 0; flock(folder, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK; ++tenths) {
        if (tenths == seconds_to_wait_for_world * 10)
            throw std::runtime_error("this world is being played in another window");
        usleep(100'000);
    }
}

class Server {
public:
    Server(const fs::path& scratch, char** command) : paused_time_(map_paused_time((scratch / "paused").c_str())) {
        if (!paused_time_)
            fail("write in " + scratch.string());
        // LD_PRELOAD can't name a path with a space, as our own may be.
        fs::create_symlink(fs::read_symlink("/proc/self/exe").replace_filename("welkin-clock.so"),
                           scratch / "clock.so");
        const char* preloads = std::getenv("LD_PRELOAD");
        setenv("LD_PRELOAD", ((scratch / "clock.so").string() + ' ' + (preloads ? preloads : "")).c_str(), 1);
        setenv(paused_time_variable, (scratch / "paused").c_str(), 1);

        pid_ = fork();
        if (pid_ == 0)
            become(command);
        if (pid_ < 0)
            fail("start the server");
        setpgid(pid_, pid_);
    }

    void pause() {
        if (paused_at_ || is_stopping_)
            return;
        kill(-pid_, SIGSTOP);
        siginfo_t ignored;
        waitid(P_PID, pid_, &ignored, WSTOPPED | WEXITED | WNOWAIT);
        paused_at_ = now();
    }

    void resume() {
        if (const std::optional<std::int64_t> since = std::exchange(paused_at_, std::nullopt))
            *paused_time_ += now() - *since;
        kill(-pid_, SIGCONT);
    }

    void stop() {
        // Luanti takes repeated signals as an order to stop without saving.
        if (std::exchange(is_stopping_, true))
            return;
        kill(-pid_, SIGTERM);
        resume();
        alarm(seconds_to_save);
    }

    void abort() const { kill(-pid_, SIGKILL); }

    std::optional<int> exit_status() const {
        int status = 0;
        if (waitpid(pid_, &status, WNOHANG) == 0)
            return std::nullopt;
        return WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
    }

private:
    [[noreturn]] static void become(char** command) {
        // Should we be killed too, the kernel wakes a stopped group that is left alone, with a hangup to be ignored.
        setpgid(0, 0);
        std::signal(SIGHUP, SIG_IGN);
        prctl(PR_SET_PDEATHSIG, SIGTERM);
        sigset_t none;
        sigemptyset(&none);
        sigprocmask(SIG_SETMASK, &none, nullptr);
        execvp(command[0], command);
        std::perror(command[0]);
        _exit(127);
    }

    PausedTime* paused_time_;
    pid_t pid_ = 0;
    std::optional<std::int64_t> paused_at_;
    bool is_stopping_ = false;
};

int keep(const fs::path& scratch, const fs::path& world, char** command) {
    lock_world(world);
    sigset_t signals;
    sigemptyset(&signals);
    for (const int number : {SIGTSTP, SIGCONT, SIGTERM, SIGINT, SIGHUP, SIGALRM, SIGCHLD})
        sigaddset(&signals, number);
    sigprocmask(SIG_BLOCK, &signals, nullptr);

    for (Server server(scratch, command);;) {
        switch (sigwaitinfo(&signals, nullptr)) {
        case SIGTSTP: server.pause(); break;
        case SIGCONT: server.resume(); break;
        case SIGALRM: server.abort(); break;
        case SIGTERM:
        case SIGINT:
        case SIGHUP: server.stop(); break;
        default:
            if (const std::optional<int> status = server.exit_status())
                return *status;
        }
    }
}

} // namespace
} // namespace welkin::keeper

int main(int count, char** arguments) {
    if (count < 4) {
        std::fputs("Welkin runs this program itself.\n", stderr);
        return 2;
    }
    try {
        const pid_t client = getppid();
        const int status = welkin::keeper::keep(arguments[1], arguments[2], arguments + 3);
        // The server's settings hold a password.
        if (getppid() != client)
            std::filesystem::remove_all(arguments[1]);
        return status;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
