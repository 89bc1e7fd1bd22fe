#include "content/inventory.h"

#include <algorithm>
#include <charconv>

namespace welkin::content {
namespace {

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

std::string_view ItemStack::meta(std::string_view key) const {
    const auto found = metadata.find(key);
    return found == metadata.end() ? std::string_view() : found->second;
}

ItemStack read_item_stack(std::string_view text) {
    ItemStack stack{take_word(text)};
    if (stack.name.empty())
        return {};
    stack.count = number_or(1, take_until(text, ' '));
    stack.wear = number_or(0, take_until(text, ' '));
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

void Inventory::update(std::string_view text) {
    decltype(lists_) lists;
    std::vector<ItemStack>* list = nullptr;
    std::string_view name;
    while (!text.empty()) {
        std::string_view line = take_until(text, '\n');
        const std::string_view kind = take_until(line, ' ');
        if (kind == "List") {
            name = take_until(line, ' ');
            list = &lists[std::string(name)];
        } else if (kind == "KeepList") {
            lists.insert(lists_.extract(std::string(line)));
        } else if (list && list->size() < max_slots) {
            if (kind == "Item" || kind == "Empty")
                list->push_back(read_item_stack(line));
            else if (kind == "Keep")
                list->push_back(at(name, list->size()));
        }
    }
    lists_ = std::move(lists);
}

const ItemStack& Inventory::at(std::string_view list, std::size_t slot) const {
    static const ItemStack none;
    return slot < size(list) ? lists_.find(list)->second[slot] : none;
}

std::size_t Inventory::size(std::string_view list) const {
    const auto found = lists_.find(list);
    return found == lists_.end() ? 0 : found->second.size();
}

} // namespace welkin::content
