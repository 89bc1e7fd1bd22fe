#pragma once

#include "media/image.h"

#include <string>
#include <string_view>
#include <vector>

namespace welkin::media {

class Library;

struct Texture {
    /// Never empty.
    Image image;
    /// Lines for the log, each naming the texture.
    std::vector<std::string> problems;
};

/// Builds a file name with modifiers, such as "dirt.png^(grass.png^[multiply:green)". Bad input never throws: what
/// can't be built is left out or becomes a placeholder. An empty expression gives one clear pixel. Thread-safe.
Texture build_texture(std::string_view expression, const Library& library);

} // namespace welkin::media
