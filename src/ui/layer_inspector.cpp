#include "ui/layer_inspector.h"

#include "text/utf8.h"

#include <fmt/format.h>
#include <imgui.h>

#include <map>

namespace welkin::ui {
namespace {

using sky::Input;

// In the order of their enums.
constexpr std::array visual_names{"flat", "box", "sprite", "stars", "gradient", "mesh", "mesh_center"};
constexpr std::array blending_names{"alpha_blend", "opaque", "alpha_test", "additive",
                                    "multiply",    "screen", "subtract"};
constexpr std::array input_names{"a curve",    "orbit",           "time_of_day",     "sun_time",   "days",
                                 "age",        "day_night_ratio", "time_brightness", "brightness", "sky_visible",
                                 "underwater", "height",          "look_yaw",        "look_pitch"};

constexpr float panel_width = 370;
constexpr float value_column = 130;
constexpr std::size_t max_name_bytes = 60;

template <typename Names, typename Enum>
const char* name_of(const Names& names, Enum value) {
    return names.at(static_cast<std::size_t>(value));
}

std::string title_of(const sky::Appearance& look) {
    static const std::map<int, const char*> defaults{{-900, "sky"},   {-800, "skybox"},  {-700, "horizon"},
                                                     {-600, "stars"}, {-500, "sunrise"}, {-490, "sunset"},
                                                     {-400, "sun"},   {-300, "moon"},    {-200, "ground"}};
    if (const auto found = defaults.find(look.handle); found != defaults.end())
        return fmt::format("default {}", found->second);
    const sky::Layer& layer = *look.layer;
    const std::string& file =
        layer.mesh.empty() && !layer.textures.names.empty() ? layer.textures.names[0] : layer.mesh;
    return fmt::format("{} {}", name_of(visual_names, layer.visual), text::cut(file, max_name_bytes));
}

void swatch(glm::vec4 color, float side) {
    ImGui::ColorButton("##swatch", {color.r, color.g, color.b, color.a},
                       ImGuiColorEditFlags_AlphaPreviewHalf | ImGuiColorEditFlags_NoDragDrop, {side, side});
    ImGui::SameLine();
}

std::string hex(glm::vec3 color) {
    const glm::ivec3 bytes(glm::clamp(color, 0.0F, 1.0F) * 255.0F + 0.5F);
    return fmt::format("#{:02x}{:02x}{:02x}", bytes.r, bytes.g, bytes.b);
}

void row(const char* label, const std::string& value) {
    const float left = ImGui::GetCursorPosX();
    ImGui::TextDisabled("%s", label);
    ImGui::SameLine(left + value_column);
    ImGui::TextUnformatted(value.c_str());
}

void draw_values(const sky::Appearance& look) {
    const sky::Layer& layer = *look.layer;
    const auto field = [&](const char* label, const sky::Value& source, const std::string& value) {
        row(label, source.curve < 0
                       ? value
                       : fmt::format("{}  by {}", value, name_of(input_names, layer.curves[source.curve].input)));
    };
    const bool is_placed = layer.visual == sky::Visual::sprite || layer.visual == sky::Visual::mesh;

    row("handle", fmt::to_string(look.handle));
    row("blending", name_of(blending_names, layer.blending));
    field("color", layer.color, hex(look.color));
    field("alpha", layer.opacity.curve < 0 ? layer.color : layer.opacity, fmt::format("{:.3f}", look.color.a));
    if (is_placed || layer.visual == sky::Visual::stars)
        field("size", layer.size, fmt::format("{:.3g}, {:.3g}", look.size.x, look.size.y));
    if (is_placed)
        row("direction",
            fmt::format("{:.2f}, {:.2f}, {:.2f}", look.rotation[2].x, look.rotation[2].y, look.rotation[2].z));
    if (look.offset_y != 0 || layer.offset_y.curve >= 0)
        field("offset_y", layer.offset_y, fmt::format("{:.3f}", look.offset_y));
    if (layer.frames != glm::ivec2(1))
        field("frame", layer.frame, fmt::to_string(std::int64_t{look.cell.y} * layer.frames.x + look.cell.x));
    if (layer.animation)
        row("animation", fmt::format("frame {:.1f}", look.animation_frame));
    if (layer.fog)
        field("fog", *layer.fog, hex(look.fog));
    if (look.light != glm::vec3(0) || layer.light.curve >= 0)
        field("light", layer.light, hex(look.light));
    if (layer.orbital_period != 0)
        row("orbit", fmt::format("{:.3f}", look.orbit));
    row("age", fmt::format("{:.1f} s", look.age));
    if (look.weight < 1)
        row("fading", fmt::format("{:.0f}%", look.weight * 100));
    if (look.hidden)
        row("hidden", "indoors");
}

void draw_filter_buttons(int handle, skyscape::LayerFilter& filter) {
    if (bool shown = !filter.hidden.contains(handle); ImGui::Checkbox("##show", &shown) && !filter.hidden.erase(handle))
        filter.hidden.insert(handle);
    if (ImGui::IsItemHovered())
        ImGui::SetTooltip("Show");
    ImGui::SameLine();
    if (ImGui::RadioButton("##solo", filter.solo == handle))
        filter.solo = filter.solo == handle ? std::nullopt : std::optional(handle);
    if (ImGui::IsItemHovered())
        ImGui::SetTooltip("Solo");
    ImGui::SameLine();
}

void draw_layers(skyscape::Skyscape& sky, bool may_filter) {
    const std::span<const sky::Appearance> layers = sky.layers();
    std::map<int, int> versions; // A layer is listed twice while it fades into another.
    for (std::size_t index = layers.size(); index-- > 0;) {
        const sky::Appearance& look = layers[index];
        ImGui::PushID(fmt::format("{} {}", look.handle, versions[look.handle]++).c_str());
        if (may_filter)
            draw_filter_buttons(look.handle, sky.filter());
        swatch(look.color, ImGui::GetFrameHeight());
        if (ImGui::TreeNode("##layer", "%g  %s", look.layer->depth, title_of(look).c_str())) {
            draw_values(look);
            ImGui::TreePop();
        }
        ImGui::PopID();
    }
    // Otherwise the sky would stay black, with no button to undo it.
    if (sky.filter().solo && !versions.contains(*sky.filter().solo))
        sky.filter().solo.reset();
}

void draw_inputs(const sky::Readings& readings) {
    for (std::size_t index = 0; index < input_names.size(); ++index)
        if (const auto input = static_cast<Input>(index);
            input != Input::nested && input != Input::orbit && input != Input::age)
            row(input_names[index], fmt::format("{:.3f}", readings[input]));
}

} // namespace

void draw_layer_inspector(skyscape::Skyscape& sky, bool may_filter) {
    constexpr float margin = 8;
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({screen.x - margin, margin}, ImGuiCond_Always, {1, 0});
    ImGui::SetNextWindowSizeConstraints({panel_width, 0}, {panel_width, std::max(screen.y * 0.82F, 1.0F)});
    if (ImGui::Begin("Sky layers, front to back", nullptr,
                     ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoMove)) {
        draw_layers(sky, may_filter);
        if (!may_filter)
            ImGui::TextDisabled("Hiding layers needs the debug privilege.");
        if (ImGui::CollapsingHeader("Curve inputs"))
            draw_inputs(sky.readings());
    }
    ImGui::End();
}

} // namespace welkin::ui
