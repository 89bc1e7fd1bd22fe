#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

namespace welkin::content {

struct ItemTable;

struct ItemStack {
    std::string name; ///< Empty for no item.
    int count = 0;
    int wear = 0;
    std::map<std::string, std::string, std::less<>> metadata;

    bool empty() const { return count <= 0; }
    /// The same item, but for the count. An empty stack if that is 0.
    ItemStack with_count(int new_count) const;
    bool stacks_with(const ItemStack& other) const;
    /// Empty if it isn't set.
    std::string_view meta(std::string_view key) const;
    bool operator==(const ItemStack&) const = default;
};

/// Reads an item string, such as `default:pick 1 200`. What is malformed is left at its default.
ItemStack read_item_stack(std::string_view text);

std::string item_string(const ItemStack& stack);

int stack_max(const ItemStack& stack, const ItemTable& items);
/// How many of `offered` can be put on `stack`.
int room_for(const ItemStack& offered, const ItemStack& stack, const ItemTable& items);
/// For a tooltip, with its escapes.
std::string_view description_of(const ItemStack& stack, const ItemTable& items);

/// Named lists of items.
class Inventory {
public:
    /// In all lists together. What is past that is cut.
    static constexpr std::size_t max_slots = 1 << 17;

    /// Takes a server's description, which may say to keep some lists as they are. Skips lines that it doesn't know.
    /// Returns how many bytes the description took.
    std::size_t update(std::string_view text);
    /// Does nothing if there is no such slot.
    void set(std::string_view list, std::size_t slot, ItemStack stack);

    /// Empty if there is no such list.
    std::span<const ItemStack> list(std::string_view name) const;
    /// An empty stack if there is no such slot.
    const ItemStack& at(std::string_view list, std::size_t slot) const;
    std::size_t size(std::string_view name) const { return list(name).size(); }
    std::size_t slot_count() const;

    bool operator==(const Inventory&) const = default;

private:
    std::map<std::string, std::vector<ItemStack>, std::less<>> lists_;
};

} // namespace welkin::content
