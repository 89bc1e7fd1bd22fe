#include "hud/board.h"

#include <fmt/core.h>

#include <algorithm>

namespace welkin::hud {
namespace {

std::size_t bytes_of(const Element& element) {
    return element.name.size() + element.text.size() + element.text2.size();
}

} // namespace

void Board::charge(const Element& before, const Element& after) {
    const std::size_t bytes = bytes_ - bytes_of(before) + bytes_of(after);
    if (bytes > max_bytes)
        throw wire::FormatError(fmt::format("the HUD's text is past the limit of {} MiB", max_bytes >> 20));
    bytes_ = bytes;
}

void Board::add(std::uint32_t id, Element element) {
    if (elements_.contains(id))
        return;
    if (elements_.size() == max_elements)
        throw wire::FormatError(fmt::format("the HUD is past the limit of {} elements", max_elements));
    charge({}, element);
    elements_.emplace(id, std::move(element));
    order_.clear();
}

void Board::change(std::uint32_t id, wire::Reader in, int protocol) {
    const auto found = elements_.find(id);
    if (found == elements_.end())
        return;
    const Element& before = found->second;
    Element after = before;
    read_change(in, protocol, after);
    charge(before, after);
    if (after.z_index != before.z_index)
        order_.clear();
    found->second = std::move(after);
}

void Board::remove(std::uint32_t id) {
    if (const auto removed = elements_.extract(id)) {
        charge(removed.mapped(), {});
        order_.clear();
    }
}

const std::vector<const Element*>& Board::in_order() const {
    if (order_.empty()) {
        for (const auto& [id, element] : elements_)
            order_.push_back(&element);
        std::ranges::stable_sort(order_, {}, &Element::z_index);
    }
    return order_;
}

bool Board::has(Kind kind) const {
    return std::ranges::any_of(elements_, [&](const auto& pair) { return pair.second.kind == kind; });
}

} // namespace welkin::hud
