#include "menu/widgets.h"

#include "ui/fonts.h"
#include "ui/gui.h"

#include <imgui.h>
#include <imgui_internal.h>
#include <imgui_stdlib.h>

#include <algorithm>
#include <utility>

namespace welkin::menu {
namespace {

constexpr ImU32 ink = IM_COL32(22, 18, 30, 255);
constexpr ImU32 clear = IM_COL32(0, 0, 0, 0);
constexpr ImU32 veil = IM_COL32(11, 14, 30, 218);

ImU32 color_of(Tone tone) {
    switch (tone) {
    case Tone::faint: return ImGui::GetColorU32(ImGuiCol_TextDisabled);
    case Tone::warning: return IM_COL32(255, 150, 130, 255);
    case Tone::good: return IM_COL32(150, 226, 170, 255);
    default: return ImGui::GetColorU32(ImGuiCol_Text);
    }
}

ImVec2 in_pixels(glm::vec2 size) {
    return {ems(size.x), ems(size.y)};
}

float button_width(const char* label, float width) {
    return width == 0 ? std::max(ems(6), ImGui::CalcTextSize(label).x + ems(1.8F)) : ems(width);
}

std::string hidden(const char* label) {
    return std::string("##") + label;
}

void fill_line(float width) {
    ImGui::SetNextItemWidth(width == 0 ? -FLT_MIN : ems(width));
}

/// Ends with an ellipsis where it would pass `right`.
void draw_line(std::string_view text, ImVec2 corner, float right, Tone tone) {
    text = text.substr(0, text.find('\n'));
    if (text.empty())
        return;
    ImGui::PushStyleColor(ImGuiCol_Text, color_of(tone));
    ImGui::RenderTextEllipsis(ImGui::GetWindowDrawList(), corner, {right, corner.y + ems(1.2F)}, right, right,
                              text.data(), text.data() + text.size(), nullptr);
    ImGui::PopStyleColor();
}

} // namespace

float ems(float count) {
    return std::round(count * ui::font(ui::FontSize::body)->FontSize);
}

bool contains(std::string_view text, std::string_view part) {
    const auto alike = [](unsigned char one, unsigned char other) { return std::tolower(one) == std::tolower(other); };
    return part.empty() || std::search(text.begin(), text.end(), part.begin(), part.end(), alike) != text.end();
}

std::string as_sentence(std::string_view message) {
    std::string sentence(message);
    if (!sentence.empty()) {
        sentence.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(sentence.front())));
        if (std::string_view(".!?\n").find(sentence.back()) == std::string_view::npos)
            sentence += '.';
    }
    return sentence;
}

void Widgets::screen(const std::function<void()>& content) {
    outline_.clear();
    escape_ = !was_busy_ && ImGui::IsKeyPressed(ImGui::GetKeyIndex(ImGuiKey_Escape), false);
    // ImGui would start again from the first widget, unless text is being typed.
    if (ImGuiContext& imgui = *ImGui::GetCurrentContext(); imgui.NavTabbingDir == 0 && imgui.NavId != 0)
        imgui.NavTabbingDir = 1;
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, in_pixels({0.6F, 0.4F}));
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, in_pixels({0.5F, 0.45F}));
    ImGui::PushStyleVar(ImGuiStyleVar_ItemInnerSpacing, in_pixels({0.5F, 0.3F}));
    ImGui::SetNextWindowPos({});
    ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
    ImGui::Begin("menu", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoScrollWithMouse);
    // Otherwise Tab stops only at text.
    ImGui::PushItemFlag(ImGuiItemFlags_Inputable, true);
    content();
    ImGui::PopItemFlag();
    ImGui::End();
    ImGui::PopStyleVar(3);
    was_busy_ = ImGui::IsAnyItemActive() || ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
}

void Widgets::box(const char* id, glm::vec2 size, const std::function<void()>& content) {
    ImGui::BeginChild(id, in_pixels(size), false, ImGuiWindowFlags_NavFlattened | ImGuiWindowFlags_NoBackground);
    content();
    ImGui::EndChild();
}

void Widgets::panel(const char* id, glm::vec2 size, const std::function<void()>& content) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 whole =
        ImGui::CalcItemSize(in_pixels(size), ImGui::GetContentRegionAvail().x, ImGui::GetContentRegionAvail().y);
    const float margin = ems(1.2F);
    ImGui::GetWindowDrawList()->AddRectFilled(corner, {corner.x + whole.x, corner.y + whole.y}, veil, ems(0.8F));
    ImGui::SetCursorScreenPos({corner.x + margin, corner.y + margin});
    box(id, (glm::vec2(whole.x, whole.y) - 2 * margin) / ems(1), content);
}

void Widgets::beside(float gap) {
    ImGui::SameLine(0, ems(gap));
}

void Widgets::gap(float height) {
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() + ems(height));
}

void Widgets::leave(float height) {
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() + std::max(ImGui::GetContentRegionAvail().y - ems(height), 0.0F));
}

void Widgets::title(std::string_view text) {
    ImGui::PushFont(ui::font(ui::FontSize::title));
    this->text(text);
    ImGui::PopFont();
}

void Widgets::heading(std::string_view text) {
    ImGui::PushFont(ui::font(ui::FontSize::heading));
    this->text(text);
    ImGui::PopFont();
}

void Widgets::text(std::string_view text, Tone tone) {
    if (text.empty())
        return;
    gui_.need_glyphs(text);
    ImGui::PushStyleColor(ImGuiCol_Text, color_of(tone));
    ImGui::PushTextWrapPos();
    ImGui::TextUnformatted(text.data(), text.data() + text.size());
    ImGui::PopTextWrapPos();
    ImGui::PopStyleColor();
    note(text);
}

void Widgets::caption(std::string_view label, float width) {
    ImGui::AlignTextToFramePadding();
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    draw_line(label, {corner.x, corner.y + ImGui::GetStyle().FramePadding.y}, corner.x + ems(width - 0.3F),
              Tone::plain);
    ImGui::Dummy({ems(width), ImGui::GetFrameHeight()});
    ImGui::SameLine(0, 0);
}

bool Widgets::button(const char* label, float width) {
    const bool pressed = ImGui::Button(label, {button_width(label, width), 0});
    note(label);
    return pressed;
}

bool Widgets::main_button(const char* label, float width) {
    ImGui::PushStyleColor(ImGuiCol_Text, ink);
    ImGui::PushStyleColor(ImGuiCol_Button, ImGui::GetColorU32(ImGuiCol_CheckMark));
    ImGui::PushStyleColor(ImGuiCol_ButtonHovered, IM_COL32(255, 222, 165, 255));
    ImGui::PushStyleColor(ImGuiCol_ButtonActive, IM_COL32(232, 176, 96, 255));
    const bool pressed = button(label, width);
    ImGui::PopStyleColor(4);
    return pressed;
}

bool Widgets::tab(const char* label, bool chosen, float width) {
    ImGui::PushStyleColor(ImGuiCol_Text, ImGui::GetColorU32(chosen ? ImGuiCol_CheckMark : ImGuiCol_Text));
    ImGui::PushStyleColor(ImGuiCol_Button, chosen ? ImGui::GetColorU32(ImGuiCol_Button) : clear);
    ImGui::PushStyleVar(ImGuiStyleVar_ButtonTextAlign, {0, 0.5F});
    const bool pressed = ImGui::Button(label, {ems(width), 0});
    ImGui::PopStyleVar();
    ImGui::PopStyleColor(2);
    note(label);
    return pressed;
}

bool Widgets::value_button(const char* label, std::string_view value, float width) {
    const bool pressed = ImGui::Button(hidden(label).c_str(), {ems(width), 0});
    note(label);
    gui_.need_glyphs(value);
    const ImVec2 padding = ImGui::GetStyle().FramePadding;
    draw_line(value, {ImGui::GetItemRectMin().x + padding.x, ImGui::GetItemRectMin().y + padding.y},
              ImGui::GetItemRectMax().x - padding.x, Tone::plain);
    return pressed;
}

bool Widgets::checkbox(const char* label, bool& value) {
    const bool changed = ImGui::Checkbox(label, &value);
    note(label + (std::string_view(label).starts_with("##") ? 2 : 0));
    return changed;
}

bool Widgets::input(const char* label, std::string& value, const char* hint, float width, int flags) {
    fill_line(width);
    const bool was_active = ImGui::GetActiveID() == ImGui::GetID(hidden(label).c_str());
    ImGui::InputTextWithHint(hidden(label).c_str(), hint, &value, flags);
    note(label);
    return was_active && ImGui::IsKeyPressed(ImGui::GetKeyIndex(ImGuiKey_Enter), false);
}

bool Widgets::field(const char* label, std::string& value, const char* hint, float width) {
    const bool entered = input(label, value, hint, width, 0);
    gui_.need_glyphs(value);
    return entered;
}

bool Widgets::password(const char* label, std::string& value) {
    return input(label, value, "", 0, ImGuiInputTextFlags_Password | ImGuiInputTextFlags_NoUndoRedo);
}

bool Widgets::choice(const char* label, std::size_t& index, std::span<const std::string> options, float width) {
    const std::size_t before = index;
    const std::string shown = index < options.size() ? options[index] : "";
    gui_.need_glyphs(shown);
    fill_line(width);
    // The text is drawn apart, as ImGui would read "##" in it as markup.
    const ImVec2 padding = ImGui::GetStyle().FramePadding;
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float right = corner.x + ImGui::CalcItemWidth() - ImGui::GetFrameHeight();
    if (ImGui::BeginCombo(hidden(label).c_str(), "", ImGuiComboFlags_HeightLarge)) {
        for (std::size_t option = 0; option < options.size(); ++option) {
            const ImVec2 start = ImGui::GetCursorScreenPos();
            ImGui::PushID(static_cast<int>(option));
            if (ImGui::Selectable("", option == before))
                index = option;
            ImGui::PopID();
            if (option == before)
                ImGui::SetItemDefaultFocus();
            note(options[option]);
            gui_.need_glyphs(options[option]);
            draw_line(options[option], start, ImGui::GetItemRectMax().x, Tone::plain);
        }
        ImGui::EndCombo();
    } else {
        note(label);
    }
    draw_line(shown, {corner.x + padding.x, corner.y + padding.y}, right, Tone::plain);
    return index != before;
}

Widgets::Pick Widgets::row(int id, std::string_view title, std::string_view detail, std::string_view aside,
                           bool chosen) {
    ImGui::PushID(id);
    ImGui::PushStyleColor(ImGuiCol_Button,
                          ImGui::GetColorU32(chosen ? ImGuiCol_Header : ImGuiCol_FrameBg, chosen ? 1 : 0.45F));
    ImGui::PushItemFlag(ImGuiItemFlags_NoTabStop, !chosen);
    const bool pressed = ImGui::Button("", {-FLT_MIN, ems(3)});
    ImGui::PopItemFlag();
    ImGui::PopStyleColor();
    ImGui::PopID();

    if (ImGui::IsItemVisible()) {
        note(title);
        for (const std::string_view line : {title, detail})
            gui_.need_glyphs(line);
        const ImVec2 corner{ImGui::GetItemRectMin().x + ems(0.7F), ImGui::GetItemRectMin().y + ems(0.4F)};
        const float right = ImGui::GetItemRectMax().x - ems(0.7F);
        const float aside_left = right - ImGui::CalcTextSize(aside.data(), aside.data() + aside.size()).x;
        draw_line(title, corner, aside_left - ems(0.5F), Tone::plain);
        draw_line(aside, {aside_left, corner.y}, right + 1, Tone::faint);
        draw_line(detail, {corner.x, corner.y + ems(1.2F)}, right, Tone::faint);
    }
    const ImGuiContext& imgui = *ImGui::GetCurrentContext();
    if ((pressed && imgui.NavActivateId == ImGui::GetItemID()) ||
        (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(0)))
        return Pick::opened;
    return ImGui::IsItemClicked() || (!chosen && imgui.NavJustMovedToId == ImGui::GetItemID()) ? Pick::chosen
                                                                                               : Pick::none;
}

void Widgets::focus_next() {
    ImGui::SetKeyboardFocusHere();
    // Keys press only a widget that is marked.
    ImGui::GetCurrentContext()->NavDisableHighlight = false;
    gui_.settle();
}

bool Widgets::take_escape() {
    return std::exchange(escape_, false);
}

void Widgets::note(std::string_view text) {
    const ImVec2 middle = ImRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax()).GetCenter();
    outline_.push_back({std::string(text), {middle.x, middle.y}, ImGui::IsItemFocused()});
}

} // namespace welkin::menu
