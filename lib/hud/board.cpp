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
    if (entries_.contains(id))
        return;
    if (entries_.size() == max_elements)
        throw wire::FormatError(fmt::format("the HUD is past the limit of {} elements", max_elements));
    charge({}, element);
    entries_.emplace(id, Entry{std::move(element), ++revisions_});
    order_.clear();
}

void Board::change(std::uint32_t id, wire::Reader in, int protocol) {
    const auto found = entries_.find(id);
    if (found == entries_.end())
        return;
    const Element& before = found->second.element;
    Element after = before;
    read_change(in, protocol, after);
    // Many mods set every field in every step.
    if (after == before)
        return;
    charge(before, after);
    if (after.z_index != before.z_index)
        order_.clear();
    found->second = {std::move(after), ++revisions_};
}

void Board::remove(std::uint32_t id) {
    if (const auto removed = entries_.extract(id)) {
        charge(removed.mapped().element, {});
        order_.clear();
    }
}

const std::vector<const Board::Entry*>& Board::in_order() const {
    if (order_.empty()) {
        for (const auto& [id, entry] : entries_)
            order_.push_back(&entry);
        std::ranges::stable_sort(order_, {}, [](const Entry* entry) { return entry->element.z_index; });
    }
    return order_;
}

bool Board::has(Kind kind) const {
    return std::ranges::any_of(entries_, [&](const auto& pair) { return pair.second.element.kind == kind; });
}

} // namespace welkin::hud
