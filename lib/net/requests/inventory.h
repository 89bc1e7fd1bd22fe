#pragma once

#include "net/transport.h"

namespace welkin::net::request {

/// Takes what content::action_string gives.
Outgoing inventory_action(std::string_view action);

} // namespace welkin::net::request
