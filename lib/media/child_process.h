#pragma once

#include <chrono>
#include <filesystem>
#include <string>
#include <string_view>

namespace welkin::media {

struct ChildResult {
    std::string output;
    /// Meaningful if `signal` is 0.
    int exit_status = 0;
    int signal = 0;
};

/// Runs a program that gets `input`, a pipe for its output, and no other open file. Kills it, and throws
/// std::runtime_error, if it passes either limit. Throws std::system_error if it can't be started.
ChildResult run_child(const std::filesystem::path& program, const std::string& argument, std::string_view input,
                      std::size_t max_output, std::chrono::milliseconds max_time);

} // namespace welkin::media
