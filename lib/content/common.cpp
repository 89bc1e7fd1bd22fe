#include "content/common.h"

namespace welkin::content {

Color read_argb(wire::Reader& in) {
    const std::uint8_t alpha = in.u8();
    return {in.u8(), in.u8(), in.u8(), alpha};
}

Groups::Groups(wire::Reader& in) {
    for (int count = in.u16(); count > 0; --count) {
        const std::string_view name = in.string16();
        ratings_.emplace_back(name, in.s16());
    }
}

int Groups::operator[](std::string_view name) const {
    for (const auto& [group, rating] : ratings_)
        if (group == name)
            return rating;
    return 0;
}

Sound read_sound(wire::Reader& in) {
    return {std::string(in.string16()), in.f32(), in.f32(), in.f32()};
}

Animation read_animation(wire::Reader& in) {
    switch (const auto kind = read_enum(in, Animation::Kind::sheet)) {
    case Animation::Kind::vertical_strip: return {kind, {in.u16(), in.u16()}, in.f32()};
    case Animation::Kind::sheet: return {kind, {in.u8(), in.u8()}, in.f32()};
    default: return {};
    }
}

} // namespace welkin::content
