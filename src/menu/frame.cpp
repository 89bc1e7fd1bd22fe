#include "menu/frame.h"

#include <imgui.h>

#include <algorithm>
#include <cmath>
#include <random>

namespace welkin::menu {
namespace {

/// On a large screen the menu stays this size, in ems, and in the middle.
constexpr glm::vec2 largest{66, 40};

void draw_stars(ImDrawList& canvas, ImVec2 screen) {
    std::minstd_rand random(7);
    std::uniform_real_distribution<float> share;
    for (int star = 0; star < 160; ++star) {
        const float x = share(random);
        const float y = share(random) * 0.6F;
        const float light = share(random) * (1 - y / 0.6F);
        const float side = std::max(ems(light > 0.6F ? 0.14F : 0.08F), 1.0F);
        const ImVec2 corner{std::floor(x * screen.x), std::floor(y * screen.y)};
        canvas.AddRectFilled(corner, {corner.x + side, corner.y + side}, ImColor(1.0F, 0.97F, 0.9F, light));
    }
}

/// A skyline of cubes, `height` of the way down the screen.
void draw_hills(ImDrawList& canvas, ImVec2 screen, float height, float cube, ImU32 color) {
    for (int column = 0; static_cast<float>(column) * cube < screen.x; ++column) {
        const float left = static_cast<float>(column) * cube;
        const float along = left / screen.y * 5 + height * 40;
        const float rise = std::sin(along) * 0.03F + std::sin(along * 2.3F + 1) * 0.018F;
        canvas.AddRectFilled({left, std::round((height + rise) * screen.y / cube) * cube}, {left + cube, screen.y},
                             color);
    }
}

} // namespace

void draw_backdrop() {
    constexpr std::pair<float, ImU32> sky[]{{0, IM_COL32(10, 15, 42, 255)},
                                            {0.42F, IM_COL32(40, 52, 112, 255)},
                                            {0.66F, IM_COL32(134, 92, 140, 255)},
                                            {0.84F, IM_COL32(250, 164, 112, 255)},
                                            {1, IM_COL32(255, 214, 150, 255)}};
    ImDrawList& canvas = *ImGui::GetBackgroundDrawList();
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    for (std::size_t band = 1; band < std::size(sky); ++band) {
        const auto [top, above] = sky[band - 1];
        const auto [bottom, below] = sky[band];
        canvas.AddRectFilledMultiColor({0, top * screen.y}, {screen.x, bottom * screen.y}, above, above, below, below);
    }
    draw_stars(canvas, screen);
    const float cube = std::ceil(screen.y / 90);
    draw_hills(canvas, screen, 0.82F, cube, IM_COL32(104, 72, 116, 255));
    draw_hills(canvas, screen, 0.88F, cube * 2, IM_COL32(54, 44, 86, 255));
    draw_hills(canvas, screen, 0.95F, cube * 3, IM_COL32(22, 22, 48, 255));
}

void dim_world() {
    // Most on the left, where the chat would show through the tabs.
    constexpr ImU32 left = IM_COL32(8, 11, 26, 235);
    constexpr ImU32 right = IM_COL32(8, 11, 26, 70);
    ImGui::GetBackgroundDrawList()->AddRectFilledMultiColor({}, ImGui::GetIO().DisplaySize, left, right, right, left);
}

void draw_frame(Widgets& widgets, std::string_view title, const std::function<void()>& tabs,
                const std::function<void()>& page) {
    widgets.screen([&] {
        const glm::vec2 screen = glm::vec2(ImGui::GetIO().DisplaySize.x, ImGui::GetIO().DisplaySize.y) / ems(1);
        const glm::vec2 size{std::min(screen.x - 3, largest.x), std::min(screen.y - 3, largest.y)};
        const glm::vec2 corner = (screen - size) / 2.0F;
        ImGui::SetCursorPos({ems(corner.x), ems(corner.y)});
        widgets.box("tabs", {tab_width + 0.5F, size.y}, [&] {
            widgets.gap(0.6F);
            ImGui::Indent(ems(0.6F));
            widgets.title(title);
            ImGui::Unindent(ems(0.6F));
            widgets.gap(1);
            tabs();
        });
        if (!page)
            return;
        ImGui::SetCursorPos({ems(corner.x + tab_width + 1.5F), ems(corner.y)});
        widgets.panel("page", {size.x - tab_width - 1.5F, size.y}, page);
    });
}

} // namespace welkin::menu
