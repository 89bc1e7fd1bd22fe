#include "ui/fonts.h"

#include <imgui.h>
#include <imgui_internal.h>

#include <cmath>
#include <filesystem>
#include <utility>

namespace welkin::ui {
namespace {

constexpr char16_t last_latin1 = 0xff;
/// More than a screen can show. Past it, the atlas starts again from what is on screen.
constexpr std::size_t max_extra_glyphs = 8192;

} // namespace

ImFont* font(FontSize size) {
    const ImVector<ImFont*>& fonts = ImGui::GetIO().Fonts->Fonts;
    return fonts[std::min(static_cast<int>(size), fonts.size() - 1)];
}

void Fonts::need(std::string_view text) {
    for (const char *at = text.data(), *end = at + text.size(); at < end;) {
        unsigned character = 0;
        at += std::max(ImTextCharFromUtf8(&character, at, end), 1);
        if (character > last_latin1)
            stale_ |= extra_.insert(static_cast<char16_t>(character)).second;
    }
}

bool Fonts::update(float scale) {
    stale_ |= std::exchange(scale_, scale) != scale;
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
    const auto add = [&](const char* file, float pixels, const ImWchar* ranges, bool merges) {
        ImFontConfig config;
        config.MergeMode = merges;
        config.OversampleH = 1;
        config.PixelSnapH = true;
        return std::filesystem::exists(file) &&
               atlas.AddFontFromFileTTF(file, std::round(pixels * scale), &config, ranges);
    };
    for (const float pixels : {17.0F, 25.0F})
        if (add(WELKIN_FONT, pixels, ranges_.data(), false) && !extra_.empty())
            add(WELKIN_FALLBACK_FONT, pixels, ranges_.data(), true);
    add(WELKIN_FONT, 46, atlas.GetGlyphRangesDefault(), false);
    atlas.Build();
    return true;
}

} // namespace welkin::ui
