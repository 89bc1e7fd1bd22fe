#pragma once

#include <map>
#include <string>
#include <vector>

namespace welkin::content {

struct ItemStack {
    std::string name; ///< Empty for no item.
    int count = 0;
    int wear = 0;
    std::map<std::string, std::string, std::less<>> metadata;

    /// Empty if it isn't set.
    std::string_view meta(std::string_view key) const;
    bool operator==(const ItemStack&) const = default;
};

/// Reads an item string, such as `default:pick 1 200`. What is malformed is left at its default.
ItemStack read_item_stack(std::string_view text);

std::string item_string(const ItemStack& stack);

/// Named lists of items.
class Inventory {
public:
    /// Longer lists are cut.
    static constexpr std::size_t max_slots = 1 << 16;

    /// Takes a server's description, which may say to keep some lists as they are. Skips lines that it doesn't know.
    void update(std::string_view text);
    /// An empty stack if there is no such slot.
    const ItemStack& at(std::string_view list, std::size_t slot) const;
    std::size_t size(std::string_view list) const;

private:
    std::map<std::string, std::vector<ItemStack>, std::less<>> lists_;
};

} // namespace welkin::content
