#include "content/inventory.h"

#include "content/item_table.h"

#include <algorithm>
#include <charconv>

namespace welkin::content {
namespace {

/// Servers hold counts and wear in 16 bits.
constexpr int largest_number = 0xffff;

/// Removes the separator too.
std::string_view take_until(std::string_view& text, char separator) {
    const std::string_view taken = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(taken.size() + 1, text.size()));
    return taken;
}

int number_or(int fallback, std::string_view digits, int base = 10) {
    std::from_chars(digits.data(), digits.data() + digits.size(), fallback, base);
    return fallback;
}

/// A bare word, or one in quotes. That only looks like JSON: each \u escape stands for one byte.
std::string take_word(std::string_view& text) {
    if (!text.starts_with('"'))
        return std::string(take_until(text, ' '));
    constexpr std::string_view letters = "bfnrt";
    constexpr std::string_view controls = "\b\f\n\r\t";
    std::string word;
    std::size_t at = 1;
    for (; at < text.size() && text[at] != '"'; ++at) {
        if (text[at] != '\\' || at + 1 == text.size()) {
            word += text[at];
        } else if (text[++at] == 'u') {
            word += static_cast<char>(number_or(0, text.substr(at + 1, 4), 16));
            at += 4;
        } else {
            const std::size_t control = letters.find(text[at]);
            word += control == std::string_view::npos ? text[at] : controls[control];
        }
    }
    text.remove_prefix(std::min(at + 2, text.size()));
    return word;
}

std::string in_quotes(std::string_view word) {
    std::string text = "\"";
    for (const char letter : word)
        text.append(letter == '"' || letter == '\\', '\\') += letter;
    return text + '"';
}

} // namespace

ItemStack ItemStack::with_count(int new_count) const {
    return new_count > 0 ? ItemStack{name, new_count, wear, metadata} : ItemStack{};
}

bool ItemStack::stacks_with(const ItemStack& other) const {
    return name == other.name && wear == other.wear && metadata == other.metadata;
}

std::string_view ItemStack::meta(std::string_view key) const {
    const auto found = metadata.find(key);
    return found == metadata.end() ? std::string_view() : found->second;
}

ItemStack read_item_stack(std::string_view text) {
    ItemStack stack{take_word(text)};
    stack.count = std::min(number_or(1, take_until(text, ' ')), largest_number);
    if (stack.name.empty() || stack.empty())
        return {};
    stack.wear = std::clamp(number_or(0, take_until(text, ' ')), 0, largest_number);
    const std::string metadata = take_word(text);
    if (metadata.starts_with('\1'))
        for (std::string_view pairs = std::string_view(metadata).substr(1); !pairs.empty();) {
            const std::string_view key = take_until(pairs, '\2');
            stack.metadata.emplace(key, take_until(pairs, '\3'));
        }
    return stack;
}

std::string item_string(const ItemStack& stack) {
    std::string metadata = "\1";
    for (const auto& [key, value] : stack.metadata)
        metadata.append(key).append("\2").append(value).append("\3");
    return in_quotes(stack.name) + ' ' + std::to_string(stack.count) + ' ' + std::to_string(stack.wear) + ' ' +
           in_quotes(metadata);
}

int stack_max(const ItemStack& stack, const ItemTable& items) {
    static const int usual = ItemDefinition().stack_max;
    const ItemDefinition* item = items.find(stack.name);
    return item ? item->stack_max : usual;
}

int room_for(const ItemStack& offered, const ItemStack& stack, const ItemTable& items) {
    // An empty slot takes even a stack that is over its limit.
    if (stack.empty())
        return offered.count;
    return stack.stacks_with(offered) ? std::clamp(stack_max(stack, items) - stack.count, 0, offered.count) : 0;
}

std::string_view description_of(const ItemStack& stack, const ItemTable& items) {
    if (const std::string_view own = stack.meta("description"); !own.empty())
        return own;
    const ItemDefinition* item = items.find(stack.name);
    if (!item)
        item = items.find("unknown");
    return item && !item->description.empty() ? item->description : stack.name;
}

std::size_t Inventory::update(std::string_view text) {
    const std::size_t length = text.size();
    decltype(lists_) lists;
    std::vector<ItemStack>* filling = nullptr;
    std::string_view name;
    std::size_t slots = 0;
    while (!text.empty()) {
        std::string_view line = take_until(text, '\n');
        const std::string_view kind = take_until(line, ' ');
        if (kind == "EndInventory")
            break;
        if (slots >= max_slots)
            continue;
        if (kind == "List") {
            name = take_until(line, ' ');
            filling = &lists[std::string(name)];
        } else if (kind == "KeepList") {
            slots += size(line);
            lists.insert(lists_.extract(std::string(line)));
        } else if (filling && (kind == "Item" || kind == "Empty" || kind == "Keep")) {
            filling->push_back(kind == "Keep" ? at(name, filling->size()) : read_item_stack(line));
            ++slots;
        }
    }
    lists_ = std::move(lists);
    return length - text.size();
}

void Inventory::set(std::string_view list, std::size_t slot, ItemStack stack) {
    if (slot < size(list))
        lists_.find(list)->second[slot] = std::move(stack);
}

std::span<const ItemStack> Inventory::list(std::string_view name) const {
    const auto found = lists_.find(name);
    return found == lists_.end() ? std::span<const ItemStack>() : found->second;
}

const ItemStack& Inventory::at(std::string_view list, std::size_t slot) const {
    static const ItemStack none;
    const std::span<const ItemStack> stacks = this->list(list);
    return slot < stacks.size() ? stacks[slot] : none;
}

std::size_t Inventory::slot_count() const {
    std::size_t slots = 0;
    for (const auto& [name, stacks] : lists_)
        slots += stacks.size();
    return slots;
}

} // namespace welkin::content
