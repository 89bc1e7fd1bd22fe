#pragma once

#include "net/transport.h"

namespace welkin::net::request {

/// Acknowledges a pushed file.
Outgoing have_media(std::uint32_t token);

} // namespace welkin::net::request
