#pragma once

#include <glm/vec3.hpp>

#include <map>
#include <optional>
#include <string>

namespace welkin::formspec {

/// A form as a server gives it.
struct Source {
    std::string name;
    std::string text;
    std::string prepend;
    /// The node that `context` stands for.
    std::optional<glm::ivec3> node;

    bool operator==(const Source&) const = default;
};

/// What a form tells the server, by element name.
using Fields = std::map<std::string, std::string>;

} // namespace welkin::formspec
