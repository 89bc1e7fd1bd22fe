#include "game/text_options.h"
#include "settings/topics/topics.h"

namespace welkin::settings {
namespace {

void describe_fonts(Fields& fields, text::FontOptions& fonts) {
    fields.number({"font_size", "Text size"}, fonts.normal.size, 5, 72);
    fields.number({"mono_font_size", "Monospace text size"}, fonts.mono.size, 5, 72);
    fields.number("font_size_divisible_by", fonts.normal.size_divisible_by, 1, 500);
    fields.number("mono_font_size_divisible_by", fonts.mono.size_divisible_by, 1, 500);
    fields.flag({"font_bold", "Bold text"}, fonts.bold);
    fields.flag("font_italic", fonts.italic);
    fields.number("font_shadow", fonts.shadow, 0, 255);
    fields.number("font_shadow_alpha", fonts.shadow_alpha, 0, 255);
    fields.text("font_path", fonts.normal.files[0]);
    fields.text("font_path_bold", fonts.normal.files[1]);
    fields.text("font_path_italic", fonts.normal.files[2]);
    fields.text("font_path_bold_italic", fonts.normal.files[3]);
    fields.text("mono_font_path", fonts.mono.files[0]);
    fields.text("mono_font_path_bold", fonts.mono.files[1]);
    fields.text("mono_font_path_italic", fonts.mono.files[2]);
    fields.text("mono_font_path_bold_italic", fonts.mono.files[3]);
    fields.text("fallback_font_path", fonts.fallback_file);
}

} // namespace

void describe_text(Fields& fields, game::TextOptions& options) {
    fields.text({"language", "Language, from the next join (de, pt_BR, ...)"}, options.language);
    fields.number({"gui_scaling", "Size of forms and text"}, options.gui_scaling, 0.5, 20);
    fields.number({"hud_scaling", "Size of the HUD"}, options.hud_scaling, 0.5, 20);
    fields.number("display_density_factor", options.display_density_factor, 0.5, 5);
    describe_fonts(fields, options.fonts);
    fields.number("chat_font_size", options.chat_font_size, 0, 72);
    fields.number({"recent_chat_messages", "Recent chat lines"}, options.recent_chat_messages, 2, 20);
    fields.number({"console_height", "Console height"}, options.console_height, 0.1, 1);
    fields.number("console_alpha", options.console_alpha, 0, 255);
    fields.flag("clickable_chat_weblinks", options.clickable_chat_weblinks);
    fields.flag({"show_nametag_backgrounds", "Backgrounds behind names"}, options.show_nametag_backgrounds);
    fields.flag("show_debug", options.show_debug);
    fields.text({"screenshot_path", "Screenshot folder"}, options.screenshot_path);
}

} // namespace welkin::settings
