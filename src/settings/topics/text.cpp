#include "game/text_options.h"
#include "settings/topics/topics.h"

namespace welkin::settings {

void describe_text(Fields&, game::TextOptions&) {}

} // namespace welkin::settings
