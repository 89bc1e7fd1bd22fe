#pragma once

#include "net/transport.h"

#include <glm/vec3.hpp>

#include <map>

namespace welkin::net::request {

// A form has far fewer than 65,536 fields. One whose name is too long to send is left out.
Outgoing form_fields(std::string_view form_name, const std::map<std::string, std::string>& fields);
Outgoing node_fields(glm::ivec3 node, const std::map<std::string, std::string>& fields);
/// Before protocol 46. Later servers wait for their own form to be closed.
Outgoing respawn();

} // namespace welkin::net::request
