#include "hud/element.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace welkin::hud {
namespace {

using wire::Reader;

constexpr int first_protocol_with_float_sizes = 52;

/// In wire order.
enum class Field : std::uint8_t {
    position,
    name,
    scale,
    text,
    number,
    item,
    direction,
    alignment,
    offset,
    world_position,
    size,
    z_index,
    text2,
    style,
    hideable
};

float tamed(float value) {
    return std::isfinite(value) ? std::clamp(value, -max_magnitude, max_magnitude) : 0;
}

float read_number(Reader& in) {
    return tamed(std::bit_cast<float>(in.u32()));
}

glm::vec2 read_pair(Reader& in) {
    return {read_number(in), read_number(in)};
}

glm::vec2 read_size(Reader& in, int protocol) {
    if (protocol >= first_protocol_with_float_sizes)
        return read_pair(in);
    return {tamed(static_cast<float>(in.s32())), tamed(static_cast<float>(in.s32()))};
}

void read_field(Reader& in, int protocol, Field field, Element& element) {
    switch (field) {
    case Field::position: element.position = read_pair(in); break;
    case Field::name: element.name = in.string16(); break;
    case Field::scale: element.scale = read_pair(in); break;
    case Field::text: element.text = in.string16(); break;
    case Field::number: element.number = in.u32(); break;
    case Field::item: element.item = in.u32(); break;
    case Field::direction: element.direction = in.u32(); break;
    case Field::alignment: element.alignment = read_pair(in); break;
    case Field::offset: element.offset = read_pair(in); break;
    case Field::world_position: element.world_position = {read_pair(in), read_number(in)}; break;
    case Field::size: element.size = read_size(in, protocol); break;
    case Field::z_index: element.z_index = static_cast<std::int16_t>(in.u32()); break;
    case Field::text2: element.text2 = in.string16(); break;
    case Field::style: element.style = in.u32(); break;
    case Field::hideable: element.hideable = in.u32() != 0; break;
    }
}

} // namespace

Element read_element(Reader in, int protocol) {
    Element element{.kind = static_cast<Kind>(in.u8())};
    for (int field = 0; field <= static_cast<int>(Field::size); ++field)
        read_field(in, protocol, static_cast<Field>(field), element);
    element.z_index = in.s16();
    element.text2 = in.string16();
    element.style = in.u32();
    element.hideable = in.at_end() || (in.u8() & 1) != 0;
    return element;
}

void read_change(Reader in, int protocol, Element& element) {
    const auto field = static_cast<Field>(in.u8());
    read_field(in, protocol, field, element);
}

} // namespace welkin::hud
