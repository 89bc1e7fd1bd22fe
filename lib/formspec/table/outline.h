#pragma once

#include <optional>
#include <vector>

namespace welkin::formspec::table {

/// Which rows of a tree are shown. A row's children are the deeper rows that follow it; a plain table is all at depth
/// 0. Rows count all of them, and lines only those that are shown.
class Outline {
public:
    /// Opens the rows that are less deep than `open_depth`.
    Outline(std::vector<int> depths, int open_depth);

    int row_count() const { return static_cast<int>(depths_.size()); }
    int line_count() const { return static_cast<int>(shown_.size()); }
    int row_on(int line) const { return shown_[line]; }
    /// Nothing if it is within a closed row.
    std::optional<int> line_of(int row) const;

    bool has_children(int row) const { return row + 1 < row_count() && depths_[row + 1] > depths_[row]; }
    std::optional<int> parent_of(int row) const;
    bool is_open(int row) const { return open_[row] && has_children(row); }
    void set_open(int row, bool is_open);
    /// Opens all that it is within.
    void reveal(int row);
    /// Opens and closes rows like those with the same numbers in another.
    void follow(const Outline& other);

private:
    void find_shown();

    std::vector<int> depths_;
    std::vector<bool> open_;
    std::vector<int> shown_;
};

} // namespace welkin::formspec::table
