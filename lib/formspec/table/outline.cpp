#include "formspec/table/outline.h"

#include <algorithm>

namespace welkin::formspec::table {

Outline::Outline(std::vector<int> depths, int open_depth) : depths_(std::move(depths)) {
    for (const int depth : depths_)
        open_.push_back(depth < open_depth);
    find_shown();
}

std::optional<int> Outline::line_of(int row) const {
    const auto found = std::ranges::lower_bound(shown_, row);
    return found != shown_.end() && *found == row ? std::optional<int>(found - shown_.begin()) : std::nullopt;
}

std::optional<int> Outline::parent_of(int row) const {
    for (int above = row - 1; above >= 0; --above)
        if (depths_[above] < depths_[row])
            return above;
    return std::nullopt;
}

void Outline::set_open(int row, bool is_open) {
    open_[row] = is_open;
    find_shown();
}

void Outline::reveal(int row) {
    for (std::optional<int> parent = parent_of(row); parent; parent = parent_of(*parent))
        open_[*parent] = true;
    find_shown();
}

void Outline::follow(const Outline& other) {
    for (int row = 0; row < std::min(row_count(), other.row_count()); ++row)
        if (other.has_children(row))
            open_[row] = other.open_[row];
    find_shown();
}

void Outline::find_shown() {
    shown_.clear();
    for (int row = 0; row < row_count(); ++row)
        if (shown_.empty() || open_[shown_.back()] || depths_[row] <= depths_[shown_.back()])
            shown_.push_back(row);
}

} // namespace welkin::formspec::table
