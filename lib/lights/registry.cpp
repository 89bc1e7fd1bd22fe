#include "lights/registry.h"

#include "wire/reader.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace welkin::lights {
namespace {

enum class Record : std::uint8_t { object_light = 6, item_light, lights_off };

Glow read_glow(wire::Reader& in) {
    const Glow glow{in.f32(), in.vec3(), in.f32(), in.boolean(), in.vec3()};
    if (glow.level < 0 || glow.level > Glow::max_level)
        throw wire::FormatError("a light's level is out of range");
    if (glm::clamp(glow.color, 0.0F, 1.0F) != glow.color)
        throw wire::FormatError("a light's colour is out of range");
    if (glow.radius < Glow::min_radius || glow.radius > Glow::max_radius)
        throw wire::FormatError("a light's radius is out of range");
    // The writer measures it before rounding.
    if (glm::length(glow.beam) > Glow::max_beam_length + 0.01F)
        throw wire::FormatError("a light's beam is too long");
    return glow;
}

} // namespace

void Registry::read(std::uint8_t type, std::string_view body) {
    wire::Reader in(body);
    switch (static_cast<Record>(type)) {
    case Record::object_light: {
        const std::pair<std::uint16_t, Kind> key{in.u16(), static_cast<Kind>(in.u8())};
        if (in.at_end())
            objects.erase(key);
        else if (key.second <= Kind::held)
            objects.insert_or_assign(key, read_glow(in));
        break;
    }
    case Record::item_light: {
        const std::string name(in.string16());
        if (items.size() == max_items && !items.contains(name))
            throw wire::FormatError("too many items with lights");
        items.insert_or_assign(name, read_glow(in));
        ++items_revision;
        break;
    }
    case Record::lights_off: forbidden = true; break;
    default: break;
    }
}

} // namespace welkin::lights
