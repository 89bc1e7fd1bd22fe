#pragma once

#include "net/messages.h"

namespace welkin::game {

/// Hands the message's body to `handler`, if it takes that type, and tells whether it did.
template <typename Handler>
bool dispatch(net::Message& message, Handler&& handler) {
    return std::visit(
        [&handler]<typename Body>(Body& body) {
            if constexpr (std::is_invocable_v<Handler, Body&>)
                handler(body);
            return std::is_invocable_v<Handler, Body&>;
        },
        message);
}

} // namespace welkin::game
