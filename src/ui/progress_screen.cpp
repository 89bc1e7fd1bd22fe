#include "ui/progress_screen.h"

#include <imgui.h>

#include <algorithm>
#include <cmath>

namespace welkin::ui {

void draw_progress_screen(std::string_view activity, std::optional<float> fraction) {
    constexpr ImU32 zenith = IM_COL32(12, 18, 44, 255);
    constexpr ImU32 horizon = IM_COL32(52, 84, 140, 255);
    ImDrawList& canvas = *ImGui::GetBackgroundDrawList();
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    canvas.AddRectFilledMultiColor({}, screen, zenith, zenith, horizon, horizon);

    const char* end = activity.data() + activity.size();
    const ImVec2 text = ImGui::CalcTextSize(activity.data(), end);
    canvas.AddText({(screen.x - text.x) / 2, screen.y / 2 - text.y - 10}, IM_COL32_WHITE, activity.data(), end);

    const float width = std::min(screen.x * 0.8F, 360.0F);
    const auto bar = [&](float from, float to, ImU32 color) {
        const float left = (screen.x - width) / 2;
        canvas.AddRectFilled({left + width * from, screen.y / 2}, {left + width * to, screen.y / 2 + 6}, color, 3);
    };
    bar(0, 1, IM_COL32(0, 0, 0, 110));
    // With no fraction to show, a short piece swings to and fro.
    const float swing = fraction ? 0 : 0.4F + 0.4F * static_cast<float>(std::sin(ImGui::GetTime() * 2));
    bar(swing, fraction ? std::clamp(*fraction, 0.0F, 1.0F) : swing + 0.2F, IM_COL32(255, 214, 140, 255));
}

} // namespace welkin::ui
