#pragma once

#include "hud/element.h"

#include <map>
#include <vector>

namespace welkin::hud {

/// The elements that a server has put on the screen.
class Board {
public:
    static constexpr std::size_t max_elements = 1 << 14;
    /// Of all their strings together.
    static constexpr std::size_t max_bytes = 8 << 20;

    // These throw wire::FormatError at a limit, and then change nothing.
    /// Ignores an id that is here already.
    void add(std::uint32_t id, Element element);
    /// Takes what read_change does. Ignores an id that isn't here.
    void change(std::uint32_t id, wire::Reader in, int protocol);
    void remove(std::uint32_t id);

    /// From the back to the front: by z index, and then by id. Valid until the next change.
    const std::vector<const Element*>& in_order() const;
    bool has(Kind kind) const;

private:
    void charge(const Element& before, const Element& after);

    std::map<std::uint32_t, Element> elements_;
    std::size_t bytes_ = 0;
    mutable std::vector<const Element*> order_; ///< Empty while it is out of date.
};

} // namespace welkin::hud
