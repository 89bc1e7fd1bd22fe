#pragma once

#include "net/transport.h"

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <map>

namespace welkin::net::request {

// A form has far fewer than 65,536 fields. One whose name is too long to send is left out.
Outgoing form_fields(std::string_view form_name, const std::map<std::string, std::string>& fields);
Outgoing node_fields(glm::ivec3 node, const std::map<std::string, std::string>& fields);
/// Before protocol 46. Later servers wait for their own form to be closed.
Outgoing respawn();

/// What mods size their forms and HUDs by.
struct WindowInfo {
    /// The oldest that knows the packet.
    static constexpr int protocol = 42;

    glm::ivec2 size{};
    float gui_scale = 1;
    float hud_scale = 1;
    /// The largest that need not be shrunk, in real coordinates.
    glm::vec2 form_size{};

    bool operator==(const WindowInfo&) const = default;
};
Outgoing window_info(const WindowInfo& window);

} // namespace welkin::net::request
