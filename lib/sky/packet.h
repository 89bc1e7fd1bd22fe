#pragma once

#include "sky/conditions.h"
#include "sky/layer.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace welkin::sky {

/// A server with this among its media speaks our format.
inline constexpr std::string_view marker_texture = "sky_layers_format_1.png";
/// The one field of the form that says hello. Its value is hello().
inline constexpr std::string_view hello_field = "sky_layers_hello";

inline std::string hello(bool dynamic_lights) {
    return std::string("1 visuals=flat,box,sprite,stars,gradient,mesh,mesh_center features=layers") +
           (dynamic_lights ? ",dynamic_lights" : "");
}

/// Adds, replaces or removes one layer.
struct Change {
    int handle = 0;
    std::optional<Layer> layer; ///< None removes it.
    float fade = 0;
    double age = 0; ///< Seconds since the change was made.
};

/// A record of a type that is not the sky's, such as those of dynamic lights.
struct OtherRecord {
    std::uint8_t type;
    std::string body;
};

/// What one server step did to the sky.
struct Packet {
    std::optional<ServerClock> clock;
    /// Everything goes back to the default layers before the changes.
    bool snapshot = false;
    std::vector<Change> changes;
    std::vector<OtherRecord> others;
    /// A line for the log for each layer that couldn't be read. Its change is a removal.
    std::vector<std::string> problems;
};

/// Reads the packet format of doc/sky-packets.md. Throws FormatError.
Packet decode_packet(std::string_view bytes);

} // namespace welkin::sky
