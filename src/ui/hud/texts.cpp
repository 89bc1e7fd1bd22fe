#include "ui/hud/texts.h"

#include "text/fonts.h"
#include "text/layout.h"
#include "ui/kit.h"

#include <fmt/core.h>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <cmath>

namespace welkin::ui {
namespace {

paint::Color opaque_color(std::uint32_t rgb) {
    return {rgb >> 16 & 0xff, rgb >> 8 & 0xff, rgb & 0xff, 255};
}

/// A backslash stands for the byte after it.
std::string unescaped(std::string_view escaped) {
    std::string plain;
    for (std::size_t at = 0; at < escaped.size(); ++at) {
        at += escaped[at] == '\\' ? 1 : 0;
        plain += escaped.substr(at, 1);
    }
    return plain;
}

text::FontSpec font_of(const hud::Element& element, Kit& kit) {
    const float size = static_cast<float>(kit.fonts().default_size()) * (element.size.x > 0 ? element.size.x : 1);
    return {.mono = (element.style & 4) != 0,
            .bold = (element.style & 1) != 0,
            .italic = (element.style & 2) != 0,
            .size = std::clamp(static_cast<int>(size), 1, text::Fonts::max_pixels)};
}

} // namespace

void paint_text(const ScreenSpace& screen, const hud::Element& element) {
    if (element.text.empty())
        return;
    const float side = element.alignment.x;
    const text::Align align = side < -0.5F ? text::Align::right : side > 0.5F ? text::Align::left : text::Align::center;
    const std::string plain = element.text.find('\\') == std::string::npos ? "" : unescaped(element.text);
    const text::Layout& layout =
        screen.kit.text(plain.empty() ? element.text : plain, {.font = font_of(element, screen.kit), .align = align});
    paint::Color color = opaque_color(element.number);
    if (const std::uint8_t alpha = element.number >> 24)
        color.a = alpha;
    const glm::vec2 shift = glm::trunc((element.alignment - 1.0F) * glm::floor(layout.size() / 2.0F));
    layout.paint(screen.list, screen.anchor(element) + screen.offset(element) + shift, color);
}

void paint_waypoint(const ScreenSpace& screen, const hud::Element& element, glm::vec2 anchor, glm::dvec3 player) {
    // In steps per node. It is sent one too high, so that 0 can stand for the default.
    const double precision = element.item == 0 ? 10 : element.item - 1;
    const float line_height = screen.kit.fonts().font()->line_height();
    const glm::vec2 point = anchor + glm::trunc(element.offset);
    const auto write = [&](std::string_view line, float drop) {
        const text::Layout& layout = screen.kit.text(line);
        const glm::vec2 size(layout.size().x, line_height * (precision > 0 ? 2 : 1));
        layout.paint(screen.list, aligned(point, size, element.alignment).min + glm::vec2(0, drop),
                     opaque_color(element.number));
    };
    write(element.name, 0);
    if (precision > 0) {
        const double distance = glm::distance(player, glm::dvec3(element.world_position));
        write(fmt::format("{:g}{}", std::floor(distance * precision) / precision, element.text), line_height);
    }
}

void paint_info_text(const ScreenSpace& screen, std::string_view info, int chat_lines) {
    constexpr float max_lines = 6;
    if (info.empty())
        return;
    const float density = screen.kit.density();
    const text::Layout& layout = screen.kit.text(info, {.wrap_width = 400 * density});
    const glm::vec2 corner(std::round(100 * density), layout.line_height() * static_cast<float>(chat_lines + 3));
    const paint::Clip clip(screen.list, paint::Rect::at(corner, {screen.size.x, layout.line_height() * max_lines}));
    layout.paint(screen.list, corner);
}

} // namespace welkin::ui
