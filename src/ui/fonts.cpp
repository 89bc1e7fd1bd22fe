#include "ui/fonts.h"

#include <imgui.h>
#include <imgui_internal.h>

#include <filesystem>
#include <utility>

namespace welkin::ui {
namespace {

constexpr float font_pixels = 17;
constexpr char16_t last_latin1 = 0xff;
/// More than a screen of chat can show. Past it, the atlas starts again from what is on screen.
constexpr std::size_t max_extra_glyphs = 8192;

} // namespace

void Fonts::need(std::string_view text) {
    for (const char *at = text.data(), *end = at + text.size(); at < end;) {
        unsigned character = 0;
        at += std::max(ImTextCharFromUtf8(&character, at, end), 1);
        if (character > last_latin1)
            stale_ |= extra_.insert(static_cast<char16_t>(character)).second;
    }
}

bool Fonts::update() {
    if (!std::exchange(stale_, false))
        return false;
    if (extra_.size() > max_extra_glyphs)
        extra_.clear();
    ranges_ = {' ', last_latin1};
    for (const char16_t character : extra_)
        ranges_.insert(ranges_.end(), 2, character);
    ranges_.push_back(0);

    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    atlas.Clear();
    const auto add = [&](const char* file) {
        ImFontConfig config;
        config.MergeMode = !atlas.Fonts.empty();
        config.OversampleH = 1;
        config.PixelSnapH = true;
        if (std::filesystem::exists(file))
            atlas.AddFontFromFileTTF(file, font_pixels, &config, ranges_.data());
    };
    add(WELKIN_FONT);
    if (!extra_.empty() && !atlas.Fonts.empty())
        add(WELKIN_FALLBACK_FONT);
    atlas.Build();
    return true;
}

} // namespace welkin::ui
