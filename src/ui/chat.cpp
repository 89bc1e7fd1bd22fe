#include "ui/chat.h"

#include "ui/utf8.h"

#include <SDL_events.h>
#include <imgui.h>

#include <algorithm>

namespace welkin::ui {
namespace {

constexpr double message_seconds = 10;
constexpr double notice_seconds = 3;
constexpr double fade_seconds = 1;
constexpr float margin = 8;
constexpr float padding = 4;
constexpr float max_width = 720;

ImU32 grey(float level, float alpha) {
    return ImGui::ColorConvertFloat4ToU32({level, level, level, alpha});
}

} // namespace

void Chat::add(std::string_view text, bool from_server) {
    while (!text.empty()) {
        const std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
        if (line.empty())
            continue;
        lines_.push_back({std::string(cut(line, max_line_bytes)), from_server, seconds_});
        if (lines_.size() > max_lines)
            lines_.pop_front();
    }
}

void Chat::start_typing(std::string_view text) {
    typing_ = true;
    editor_.start(text);
    SDL_StartTextInput();
}

std::optional<std::string> Chat::take(const SDL_Event& event) {
    const SDL_Keycode key = event.type == SDL_KEYDOWN ? event.key.keysym.sym : SDLK_UNKNOWN;
    if (key != SDLK_RETURN && key != SDLK_KP_ENTER && key != SDLK_ESCAPE) {
        editor_.take(event);
        return {};
    }
    typing_ = false;
    SDL_StopTextInput();
    if (key == SDLK_ESCAPE || editor_.text().empty())
        return {};
    return editor_.finish();
}

float Chat::opacity(const Line& line) const {
    if (line.from_server && !shows_messages_)
        return 0;
    const double left = line.added_at + (line.from_server ? message_seconds : notice_seconds) - seconds_;
    return typing_ ? 1 : static_cast<float>(std::clamp(left / fade_seconds, 0.0, 1.0));
}

bool Chat::is_visible() const {
    return typing_ || std::any_of(lines_.begin(), lines_.end(), [this](const Line& line) { return opacity(line) > 0; });
}

void Chat::draw(Gui& gui) const {
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    const float width = std::clamp(screen.x - 2 * (margin + padding), 1.0F, max_width);
    const auto size_of = [&](const Line& line) {
        const char* text = line.text.data();
        return opacity(line) > 0 ? ImGui::CalcTextSize(text, text + line.text.size(), false, width) : ImVec2();
    };

    // The newest lines that fit. There is room for more while the player is reading rather than playing.
    auto first = lines_.end();
    for (float room = screen.y * (typing_ ? 0.75F : 0.4F); first != lines_.begin() && room > 0;)
        room -= size_of(*--first).y;

    ImDrawList& canvas = *ImGui::GetBackgroundDrawList();
    float top = margin;
    for (auto line = first; line != lines_.end(); ++line) {
        const float alpha = opacity(*line);
        if (alpha == 0)
            continue;
        gui.need_glyphs(line->text);
        const ImVec2 size = size_of(*line);
        canvas.AddRectFilled({margin, top}, {margin + size.x + 2 * padding, top + size.y + 2}, grey(0, alpha * 0.45F));
        canvas.AddText(nullptr, 0, {margin + padding, top + 1}, grey(1, alpha), line->text.data(),
                       line->text.data() + line->text.size(), width);
        top += size.y + 2;
    }
    if (typing_) {
        gui.need_glyphs(editor_.text());
        draw_editor(top + padding, width);
    }
}

void Chat::draw_editor(float top, float width) const {
    ImDrawList& canvas = *ImGui::GetBackgroundDrawList();
    const char* text = editor_.text().c_str();
    const ImVec2 corner(margin + width + 2 * padding, top + ImGui::GetFontSize() + 2 * padding);
    const float cursor = ImGui::CalcTextSize(text, text + editor_.cursor()).x;
    const float left = margin + padding - std::max(cursor - width, 0.0F);

    canvas.AddRectFilled({margin, top}, corner, grey(0, 0.75F), 3);
    canvas.PushClipRect({margin, top}, corner);
    canvas.AddText({left, top + padding}, grey(1, 1), text);
    canvas.AddLine({left + cursor, top + padding}, {left + cursor, corner.y - padding}, grey(1, 1));
    canvas.PopClipRect();
}

} // namespace welkin::ui
