#include "ui/name_tags.h"

#include <imgui.h>

#include <cmath>

namespace welkin::ui {
namespace {

ImU32 packed(glm::u8vec4 color) {
    return IM_COL32(color.r, color.g, color.b, color.a);
}

} // namespace

void draw_name_tags(Gui& gui, std::span<const game::NameTag> tags) {
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    ImDrawList& canvas = *ImGui::GetBackgroundDrawList();
    for (const game::NameTag& tag : tags) {
        gui.need_glyphs(tag.text);
        const float font_size = ImGui::GetFontSize() * tag.scale;
        const ImVec2 size = ImGui::GetFont()->CalcTextSizeA(font_size, FLT_MAX, 0, tag.text.c_str());
        const ImVec2 corner(std::round(tag.center.x * screen.x - size.x / 2),
                            std::round(tag.center.y * screen.y - size.y / 2));
        canvas.AddRectFilled({corner.x - 2, corner.y}, {corner.x + size.x + 2, corner.y + size.y},
                             packed(tag.background));
        canvas.AddText(nullptr, font_size, corner, packed(tag.color), tag.text.c_str());
    }
}

} // namespace welkin::ui
