#pragma once

#include <optional>
#include <string_view>

namespace welkin::ui {

/// Covers the window with what is being waited for, and a bar if it is known how far that has come.
void draw_progress_screen(std::string_view activity, std::optional<float> fraction);

} // namespace welkin::ui
