#include "game/acting/options.h"
#include "settings/topics/color.h"
#include "settings/topics/topics.h"

namespace welkin::settings {

void describe_acting(Fields& fields, game::ActingOptions& options) {
    fields.choice({"node_highlighting", "Highlight"}, options.highlighting, {"box", "halo", "none"});
    describe_color(fields, {"selectionbox_color", "Outline colour"}, options.outline_color);
    fields.number({"selectionbox_width", "Outline width"}, options.outline_width, 1, 5);
    fields.flag({"show_entity_selectionbox", "Highlight objects too"}, options.highlights_objects);
    fields.number({"repeat_place_time", "Seconds between placements"}, options.seconds_between_places, 0.16, 2);
    fields.number({"repeat_dig_time", "Least seconds between digs"}, options.least_seconds_between_digs, 0, 2);
    fields.flag({"safe_dig_and_place", "One dig or placement a click"}, options.once_per_press);
    fields.flag({"enable_build_where_you_stand", "Build inside yourself"}, options.builds_inside_player);
    fields.flag({"arm_inertia", "The hand lags in turns"}, options.arm_inertia);
}

} // namespace welkin::settings
