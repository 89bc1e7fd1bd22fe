#pragma once

#include "wire/reader.h"

#include <string>

namespace welkin::hud {

/// In wire order. A newer server may send others, which show nothing.
enum class Kind : std::uint8_t { image, text, statbar, inventory, waypoint, image_waypoint, compass, minimap, hotbar };

/// A server's numbers are clamped to this, and one that isn't finite becomes 0: a bar's 0 / 0 must not lose the bar.
constexpr float max_magnitude = 1e5F;

/// What `hud_add` takes. Each kind gives the fields its own meanings.
struct Element {
    Kind kind = Kind::image;
    glm::vec2 position{}; ///< In shares of the screen.
    std::string name;
    glm::vec2 scale{};
    std::string text;
    std::uint32_t number = 0;
    std::uint32_t item = 0;
    std::uint32_t direction = 0;
    glm::vec2 alignment{}; ///< -1 lies left of or above the position, and 1 right of or below it.
    glm::vec2 offset{};
    glm::vec3 world_position{};
    glm::vec2 size{};
    int z_index = 0;
    std::string text2;
    std::uint32_t style = 0;
    bool hideable = true;

    bool operator==(const Element&) const = default;
};

// Both start after the element's id, and throw wire::FormatError.
Element read_element(wire::Reader in, int protocol);
/// Ignores a field that it doesn't know.
void read_change(wire::Reader in, int protocol, Element& element);

} // namespace welkin::hud
