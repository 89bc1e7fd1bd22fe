#include "game/hud/options.h"
#include "settings/topics/color.h"
#include "settings/topics/topics.h"

namespace welkin::settings {

void describe_hud(Fields& fields, game::HudOptions& options) {
    fields.number({"hud_hotbar_max_width", "Widest hotbar"}, options.hotbar_max_width, 0.001, 1);
    describe_color(fields, "crosshair_color", options.crosshair_color);
    fields.number({"crosshair_alpha", "Crosshair opacity"}, options.crosshair_alpha, 0, 255);
    fields.flag({"hurt_flash_enabled", "Red flash when hurt"}, options.hurt_flash);
    fields.flag({"enable_minimap", "Minimap"}, options.minimap);
    fields.flag({"minimap_shape_round", "Round minimap"}, options.round_minimap);
    fields.flag("minimap_double_scan_height", options.tall_minimap);
}

} // namespace welkin::settings
