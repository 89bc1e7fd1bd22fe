#include "formspec/elements/kinds.h"

namespace welkin::formspec {

std::span<const Kind> content_kinds() {
    return {};
}

} // namespace welkin::formspec
