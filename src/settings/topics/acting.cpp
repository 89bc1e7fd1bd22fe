#include "game/acting/options.h"
#include "settings/topics/topics.h"

namespace welkin::settings {

void describe_acting(Fields&, game::ActingOptions&) {}

} // namespace welkin::settings
