#include "preview/contact_sheet.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace welkin::preview {
namespace {

constexpr media::Pixel paper{20, 22, 28, 255};
constexpr media::Pixel ink{220, 224, 232, 255};

/// '0' to '9' and ':', three dots by five. Each octal digit is a row.
constexpr std::array glyphs{075557, 026227, 071747, 071717, 055711, 074717, 074757, 071111, 075757, 075717, 002020};
constexpr int dot = 2;

} // namespace

ContactSheet::ContactSheet(glm::ivec2 cell_size) : pitch_(cell_size + glm::ivec2(gap, gap + caption_height)) {
    media::check_image_size(pitch_ * grid + gap);
    image_ = media::Image(pitch_ * grid + gap, paper);
}

void ContactSheet::place(int hour, const media::Image& picture) {
    const glm::ivec2 corner = glm::ivec2(hour % grid.x, hour / grid.x) * pitch_ + gap;
    for (int y = 0; y < picture.size.y; ++y)
        std::copy_n(&picture.at(0, y), picture.size.x, &image_.at(corner.x, corner.y + y));
    write_hour(hour, corner + glm::ivec2(0, picture.size.y + 3), picture.size.x);
}

void ContactSheet::write_hour(int hour, glm::ivec2 corner, int width) {
    const std::string text = fmt::format("{:02}:00", hour);
    constexpr int advance = 4 * dot;
    for (int y = 0; y < 5 * dot; ++y)
        for (int x = 0; x < std::min(width, static_cast<int>(text.size()) * advance); ++x) {
            const int column = x % advance / dot;
            if (column < 3 && (glyphs.at(text[x / advance] - '0') >> (14 - 3 * (y / dot) - column) & 1))
                image_.at(corner.x + x, corner.y + y) = ink;
        }
}

} // namespace welkin::preview
