#include "game/forms/options.h"
#include "settings/topics/topics.h"

namespace welkin::settings {

void describe_forms(Fields& fields, game::FormOptions& options) {
    fields.number({"tooltip_show_delay", "Tooltip delay (ms)"}, options.tooltip_delay, 0, 5000);
    fields.flag({"tooltip_append_itemname", "Item names in tooltips"}, options.tooltip_has_item_name);
    fields.flag({"smooth_scrolling", "Smooth scrolling"}, options.smooth_scrolling);
}

} // namespace welkin::settings
