#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace welkin::platform {

/// Another program, which never outlives this object or this process.
class ChildProcess {
public:
    /// Its output goes to `log`. `environment` is laid over our own.
    ChildProcess(const std::vector<std::string>& command, const std::filesystem::path& log,
                 const std::map<std::string, std::string>& environment = {});
    /// Asks it to stop, and waits while it saves its work.
    ~ChildProcess();
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;

    /// Empty while it runs. 128 plus the signal's number if one ended it.
    std::optional<int> exit_status();
    void send_signal(int number);

private:
    int pid_;
    std::optional<int> exit_status_;
};

} // namespace welkin::platform
