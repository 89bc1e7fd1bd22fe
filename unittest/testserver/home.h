#pragma once

#include "platform/files.h"

#include <map>
#include <optional>

namespace welkin::test {

/// An empty home folder that stands in for the user's, in this process and its children, while this object lives.
class Home {
public:
    Home();
    ~Home();
    Home(const Home&) = delete;
    Home& operator=(const Home&) = delete;

    std::filesystem::path operator/(const std::filesystem::path& name) const { return folder_ / name; }
    /// Makes the file's folders too, and gives its path.
    std::filesystem::path write(const std::filesystem::path& name, std::string_view text) const;
    /// Null unsets it.
    void set_variable(const std::string& name, const char* value);
    /// Installs unittest/session/game as the stock client's game "probe".
    void install_probe_game() const;

private:
    platform::ScratchFolder folder_;
    std::map<std::string, std::optional<std::string>> old_variables_;
};

/// The bytes of every file in and below a folder.
std::map<std::filesystem::path, std::string> files_in(const std::filesystem::path& folder);

} // namespace welkin::test
