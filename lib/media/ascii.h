#pragma once

#include <string>
#include <string_view>

namespace welkin::media {

/// Changes A to Z only, in every locale.
inline std::string lowercase(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower)
        if (letter >= 'A' && letter <= 'Z')
            letter += 'a' - 'A';
    return lower;
}

} // namespace welkin::media
