#include "sound/cue.h"

#include <fmt/core.h>

namespace welkin::sound {

std::vector<std::string> files_of_group(std::string_view group) {
    std::vector<std::string> names{fmt::format("{}.ogg", group)};
    for (int digit = 0; digit <= 9; ++digit)
        names.push_back(fmt::format("{}.{}.ogg", group, digit));
    return names;
}

} // namespace welkin::sound
