#include "platform/replace_file.h"

#include <cstdio>
#include <sys/stat.h>
#include <unistd.h>

namespace welkin::platform {

void replace_file(const std::filesystem::path& path, std::string_view bytes) {
    const std::filesystem::path target = std::filesystem::weakly_canonical(std::filesystem::absolute(path));
    std::filesystem::create_directories(target.parent_path());
    struct stat old {};
    const bool exists = stat(target.c_str(), &old) == 0;
    // Such as /dev/null, given as a settings file, or a file that its owner has made read-only.
    if (exists && (!S_ISREG(old.st_mode) || access(target.c_str(), W_OK) != 0))
        throw std::system_error(EPERM, std::generic_category(), "cannot write " + path.string());

    std::string draft = target.string() + ".XXXXXX";
    const int file = mkstemp(draft.data());
    const bool done = file >= 0 && write(file, bytes.data(), bytes.size()) == std::ssize(bytes) &&
                      (!exists || fchmod(file, old.st_mode) == 0) && fsync(file) == 0 &&
                      std::rename(draft.c_str(), target.c_str()) == 0;
    const int error = errno;
    if (file >= 0)
        close(file);
    if (!done) {
        unlink(draft.c_str());
        throw std::system_error(error, std::generic_category(), "cannot write " + path.string());
    }
}

} // namespace welkin::platform
