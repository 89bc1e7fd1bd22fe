#pragma once

#include "lights/source.h"

#include <map>
#include <string>
#include <string_view>

namespace welkin::lights {

/// What the server's mod has said about lights, in the records of doc/sky-packets.md.
struct Registry {
    /// An object may have one light of each kind.
    enum class Kind : std::uint8_t { own, held };
    static constexpr std::size_t max_items = 1 << 16;

    /// Skips a record of an unknown type. A bad one throws wire::FormatError, and changes nothing.
    void read(std::uint8_t type, std::string_view body);

    bool forbidden = false;
    /// By object id. An entry may come before its object, and stays while that is out of range.
    std::map<std::pair<std::uint16_t, Kind>, Glow> objects;
    std::map<std::string, Glow, std::less<>> items;
    /// Rises whenever `items` changes.
    std::size_t items_revision = 0;
};

} // namespace welkin::lights
