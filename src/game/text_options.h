#pragma once

#include "text/font_options.h"

namespace welkin::game {

/// Text, chat and the size of everything over the world.
struct TextOptions {
    std::string language; ///< Empty for the locale's.
    float gui_scaling = 1;
    float hud_scaling = 1;
    float display_density_factor = 1;
    text::FontOptions fonts;

    int chat_font_size = 0; ///< Zero for the usual size.
    int recent_chat_messages = 6;
    float console_height = 0.6F; ///< As a share of the window.
    int console_alpha = 200;
    bool clickable_chat_weblinks = true;

    bool show_nametag_backgrounds = true;
    bool show_debug = false;
    std::string screenshot_path = "screenshots"; ///< From the user's folder.
};

} // namespace welkin::game
