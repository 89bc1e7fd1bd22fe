#include "net/requests/inventory.h"

#include "net/requests/command.h"

namespace welkin::net::request {

Outgoing inventory_action(std::string_view action) {
    return {play, true, command(0x31).bytes(action).take()};
}

} // namespace welkin::net::request
