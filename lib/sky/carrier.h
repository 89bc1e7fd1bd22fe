#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace welkin::sky {

/// Puts packets together from the names of the HUD elements that carry them.
class Carrier {
public:
    static bool is_piece(std::string_view hud_name);

    /// Returns the packet that this piece ends, if any. One that was too long throws FormatError at its end.
    std::optional<std::string> receive(std::string_view piece);

private:
    std::string packet_;
    bool too_long_ = false;
};

} // namespace welkin::sky
