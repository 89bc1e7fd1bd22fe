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

/// Hands the message's body to each of `parts` that has a `handle` for it, and tells whether any has.
template <typename... Parts>
bool offer(const net::Message& message, Parts&... parts) {
    return std::visit(
        [&](const auto& body) {
            bool taken = false;
            const auto offer_to = [&](auto& part) {
                if constexpr (requires { part.handle(body); }) {
                    part.handle(body);
                    taken = true;
                }
            };
            (offer_to(parts), ...);
            return taken;
        },
        message);
}

} // namespace welkin::game
