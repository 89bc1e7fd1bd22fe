#pragma once

#include "net/transport.h"

#include <span>

namespace welkin::net::request {

/// At most 65,535.
Outgoing sounds_ended(std::span<const std::int32_t> handles);

} // namespace welkin::net::request
