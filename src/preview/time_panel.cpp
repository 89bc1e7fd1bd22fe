#include "preview/time_panel.h"

#include <fmt/core.h>
#include <glm/trigonometric.hpp>
#include <imgui.h>

#include <cmath>
#include <utility>

namespace welkin::preview {

double TimePanel::pass(double seconds, Moment& moment) {
    if (std::exchange(jumped_, false) || paused_)
        return 0;
    double whole_days = 0;
    moment.time_of_day = std::modf(moment.time_of_day + seconds * time_speed_ / 86400, &whole_days);
    moment.day += static_cast<int>(whole_days);
    return seconds;
}

bool TimePanel::draw(Show& show) {
    constexpr float margin = 8;
    const ImVec2 button(70, 0);
    constexpr float field_width = 130;
    constexpr ImGuiSliderFlags clamped = ImGuiSliderFlags_AlwaysClamp;
    Moment& moment = show.moment;
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({margin, screen.y - margin}, ImGuiCond_Always, {0, 1});
    ImGui::SetNextWindowSize({screen.x - 2 * margin, 0});
    ImGui::Begin("Time", nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove);

    if (ImGui::Button(paused_ ? "Play" : "Pause", button))
        toggle_pause();
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-1);
    const auto minutes = static_cast<int>(moment.time_of_day * 24 * 60 + 1e-3);
    const std::string label = fmt::format("{:02}:{:02}   %.3f", minutes / 60, minutes % 60);
    if (auto time = static_cast<float>(moment.time_of_day);
        ImGui::SliderFloat("##time", &time, 0, 0.999F, label.c_str(), clamped)) {
        moment.time_of_day = time;
        jumped_ = true;
    }

    const bool restart = ImGui::Button("Restart", button);
    ImGui::PushItemWidth(field_width);
    ImGui::SameLine();
    ImGui::SliderFloat("##speed", &time_speed_, 0, 20'000, "time_speed %.0f", clamped | ImGuiSliderFlags_Logarithmic);
    ImGui::SameLine();
    jumped_ |= ImGui::DragInt("##day", &moment.day, 0.1F, 0, max_day, "day %d", clamped);
    ImGui::SameLine();
    ImGui::DragScalar("##height", ImGuiDataType_Double, &moment.eye.y, 2, &min_height, &max_height, "height %.0f",
                      clamped);
    ImGui::PopItemWidth();
    ImGui::SameLine();
    ImGui::Text("yaw %.0f   pitch %.0f   fov %.0f   %.1f s", glm::degrees(moment.yaw), 0 - glm::degrees(moment.pitch),
                moment.view.fov_degrees, show.seconds());
    ImGui::End();
    return restart;
}

} // namespace welkin::preview
