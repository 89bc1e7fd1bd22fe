#include "game/forms/options.h"
#include "settings/topics/topics.h"

namespace welkin::settings {

void describe_forms(Fields&, game::FormOptions&) {}

} // namespace welkin::settings
