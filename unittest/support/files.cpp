#include "support/files.h"

namespace welkin::test {

std::filesystem::path unittest_folder() {
    return WELKIN_UNITTEST_DIR;
}

} // namespace welkin::test
