#include "menu/settings_page.h"

#include "menu/edit_rows.h"

#include <fmt/core.h>
#include <imgui.h>

#include <algorithm>
#include <charconv>
#include <utility>

namespace welkin::menu {
namespace {

using settings::Row;

/// What is left of each line for the button that resets it.
constexpr float reset_width = 4.2F;
/// A wider range is typed, as no hand could pick from it.
constexpr double widest_slider = 5000;

const std::string& label_of(const Row& row) {
    return row.label.empty() ? row.key : row.label;
}

std::optional<std::string> draw_choice(Widgets& widgets, const Row& row) {
    std::vector<std::string> words = row.words;
    if (row.usual.empty())
        words.insert(words.begin(), "");
    std::size_t index = std::ranges::find(words, row.value) - words.begin();
    std::vector<std::string> shown = words;
    for (std::string& word : shown) {
        word = word.empty() ? "Automatic" : word;
        word.front() = static_cast<char>(std::toupper(word.front()));
        std::ranges::replace(word, '_', ' ');
    }
    return widgets.choice(label_of(row).c_str(), index, shown, -reset_width) ? std::optional(words[index])
                                                                             : std::nullopt;
}

} // namespace

void SettingsPage::draw(Widgets& widgets) {
    widgets.heading("Settings");
    widgets.text(store_.problem(), Tone::warning);
    widgets.gap();
    widgets.box("topics", {9.5F, 0}, [&] { draw_topics(widgets); });
    widgets.beside();

    widgets.box((topic_ + (search_.empty() ? "" : "?")).c_str(), {}, [&] {
        edit_rows(store_, [&](const Row& row) {
            const bool is_wanted = search_.empty() ? row.topic == topic_ && !row.label.empty()
                                                   : contains(row.label, search_) || contains(row.key, search_);
            return is_wanted && row.kind != Row::Kind::keys ? draw_row(widgets, row) : std::nullopt;
        });
    });
}

void SettingsPage::draw_topics(Widgets& widgets) {
    widgets.field("Search", search_, "Search", 9);
    std::string_view last;
    for (const Row& row : store_.rows()) {
        if (row.kind == Row::Kind::keys || row.label.empty() || std::exchange(last, row.topic) == row.topic)
            continue;
        if (topic_.empty())
            topic_ = row.topic;
        if (widgets.tab(row.topic.c_str(), search_.empty() && row.topic == topic_, 9)) {
            topic_ = row.topic;
            search_.clear();
        }
    }
}

std::optional<std::string> SettingsPage::draw_row(Widgets& widgets, const Row& row) {
    widgets.caption(label_of(row), ImGui::GetContentRegionAvail().x / ems(1) * 0.48F);
    if (!row.label.empty() && ImGui::IsItemHovered())
        ImGui::SetTooltip("%s\n%s", row.label.c_str(), row.key.c_str());

    std::optional<std::string> value;
    if (bool is_on = row.value == "true"; row.kind == Row::Kind::flag) {
        if (widgets.checkbox(("##" + label_of(row)).c_str(), is_on))
            value = is_on ? "true" : "false";
    } else if (row.kind == Row::Kind::choice) {
        value = draw_choice(widgets, row);
    } else if (row.kind == Row::Kind::number && row.range.most - row.range.least <= widest_slider) {
        value = draw_slider(widgets, row);
    } else {
        value = draw_text(widgets, row);
    }

    if (row.value != row.usual) {
        ImGui::SameLine(ImGui::GetWindowContentRegionMax().x - ems(reset_width - 0.4F));
        if (widgets.tab("Reset", false))
            value = row.usual;
    }
    return value;
}

std::optional<std::string> SettingsPage::draw_slider(Widgets& widgets, const Row& row) {
    const std::string& text = draft_key_ == row.key ? draft_ : row.value;
    float number = 0;
    std::from_chars(text.data(), text.data() + text.size(), number);
    const auto [least, most, whole] = row.range;
    const bool is_steep = least > 0 && most / least >= 30;
    const char* format = whole || most - least > 50 ? "%.0f" : least > 0 && least < 0.01 ? "%.3f" : "%.2f";

    ImGui::SetNextItemWidth(-ems(reset_width));
    if (ImGui::SliderFloat("##slider", &number, static_cast<float>(least), static_cast<float>(most), format,
                           ImGuiSliderFlags_AlwaysClamp | (is_steep ? ImGuiSliderFlags_Logarithmic : 0))) {
        draft_key_ = row.key;
        draft_ = fmt::format("{}", number);
    }
    widgets.note(label_of(row));
    if (draft_key_ != row.key || ImGui::IsItemActive())
        return std::nullopt;
    draft_key_.clear();
    return draft_;
}

std::optional<std::string> SettingsPage::draw_text(Widgets& widgets, const Row& row) {
    std::string text = draft_key_ == row.key ? draft_ : row.value;
    widgets.field(label_of(row).c_str(), text, "", -reset_width);
    if (ImGui::IsItemEdited()) {
        draft_key_ = row.key;
        draft_ = text;
    }
    if (draft_key_ != row.key || ImGui::IsItemActive())
        return std::nullopt;
    draft_key_.clear();
    return std::string(settings::trimmed(draft_));
}

} // namespace welkin::menu
