#include "support/files.h"

#include <cerrno>
#include <cstdlib>

namespace welkin::test {

std::filesystem::path unittest_folder() {
    return WELKIN_UNITTEST_DIR;
}

ScratchFolder::ScratchFolder() {
    std::string name = std::filesystem::temp_directory_path() / "welkin-test-XXXXXX";
    if (!mkdtemp(name.data()))
        throw std::system_error(errno, std::generic_category(), name);
    path_ = name;
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

} // namespace welkin::test
