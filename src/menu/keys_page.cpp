#include "menu/keys_page.h"

#include "menu/edit_rows.h"

#include <SDL_events.h>
#include <fmt/format.h>
#include <imgui.h>

#include <algorithm>

namespace welkin::menu {
namespace {

using settings::Row;
using settings::Trigger;

/// A key may be named by its place or by its symbol.
Trigger by_place(Trigger trigger) {
    const int place = trigger.kind == Trigger::Kind::keycode ? SDL_GetScancodeFromKey(trigger.code) : 0;
    return place == 0 ? trigger : Trigger{Trigger::Kind::scancode, place};
}

std::vector<std::string_view> conflicts_of(const Row& row, const std::vector<Row>& rows) {
    std::vector<std::string_view> labels;
    for (const Row& other : rows)
        if (&other != &row &&
            std::ranges::find_first_of(row.keys, other.keys, {}, by_place, by_place) != row.keys.end())
            labels.push_back(other.label);
    return labels;
}

std::string describe(const settings::KeyBinding& keys) {
    std::string text;
    for (const Trigger& trigger : keys)
        text.append(text.empty() ? "" : " or ").append(settings::label_of(trigger));
    return text.empty() ? "None" : text;
}

} // namespace

bool KeysPage::take(const SDL_Event& event) {
    const bool is_key = event.type == SDL_KEYDOWN;
    if (awaited_.empty() || (!is_key && event.type != SDL_MOUSEBUTTONDOWN))
        return false;
    if (is_key && event.key.repeat)
        return true;
    const Trigger trigger = is_key ? Trigger{Trigger::Kind::scancode, event.key.keysym.scancode}
                                   : Trigger{Trigger::Kind::mouse_button, event.button.button};
    if (!is_key || event.key.keysym.sym != SDLK_ESCAPE) {
        std::erase(kept_, trigger);
        kept_.push_back(trigger);
        store_.set(awaited_, settings::to_text(kept_));
    }
    awaited_.clear();
    return true;
}

void KeysPage::draw(Widgets& widgets) {
    widgets.heading("Keys");
    widgets.text(store_.problem(), Tone::warning);
    widgets.text(awaited_.empty() ? "Choose an action to give it another key or mouse button."
                                  : "Press a key or a mouse button, or Escape to leave it as it is.",
                 awaited_.empty() ? Tone::faint : Tone::good);
    widgets.gap();
    widgets.box("keys", {}, [&] {
        edit_rows(store_,
                  [&](const Row& row) { return row.kind == Row::Kind::keys ? draw_row(widgets, row) : std::nullopt; });
    });
}

std::optional<std::string> KeysPage::draw_row(Widgets& widgets, const Row& row) {
    constexpr float caption_width = 13;
    widgets.caption(row.label, caption_width);
    if (widgets.value_button(row.label.c_str(), awaited_ == row.key ? "..." : describe(row.keys), 11)) {
        awaited_ = row.key;
        kept_.clear();
    }

    std::optional<std::string> value;
    const auto small_button = [&](const char* label) {
        widgets.beside();
        return widgets.tab(label, false);
    };
    if (!row.keys.empty() && small_button("Add")) {
        awaited_ = row.key;
        kept_ = row.keys;
    }
    if (!row.keys.empty() && small_button("Clear"))
        value = "";
    if (row.value != row.usual && small_button("Reset"))
        value = row.usual;
    if (const std::vector<std::string_view> others = conflicts_of(row, store_.rows()); !others.empty()) {
        ImGui::Indent(ems(caption_width));
        widgets.text(fmt::format("Also used for: {}", fmt::join(others, "; ")), Tone::warning);
        ImGui::Unindent(ems(caption_width));
    }
    return value;
}

} // namespace welkin::menu
