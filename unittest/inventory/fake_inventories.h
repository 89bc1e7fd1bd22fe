#pragma once

#include "content/inventory_forecast.h"
#include "content/item_table.h"

#include <deque>

namespace welkin::test {

inline std::string list_text(const std::string& name, const std::vector<std::string>& stacks) {
    std::string text = "List " + name + " " + std::to_string(stacks.size()) + "\nWidth 0\n";
    for (const std::string& stack : stacks)
        text += stack.empty() ? "Empty\n" : "Item " + stack + "\n";
    return text + "EndInventoryList\n";
}

/// A player's inventory, in which actions take effect at once, or when `lagging`, on answer().
class FakeInventories : public content::InventoryAccess {
public:
    FakeInventories() { items_.items["pick"].stack_max = 1; }

    const content::Inventory* find(const content::InventoryLocation& location) const override {
        return location == content::InventoryLocation{} ? &own : nullptr;
    }
    const content::ItemTable& items() const override { return items_; }
    std::string_view player_name() const override { return "ann"; }
    void act(const content::InventoryAction& action) override {
        sent.push_back(content::action_string(action));
        unanswered_.push_back(action);
        if (!lagging)
            answer();
    }

    void answer() {
        for (; !unanswered_.empty(); unanswered_.pop_front()) {
            const auto* drop = std::get_if<content::action::Drop>(&unanswered_.front());
            if (drop && !stack(drop->from).empty())
                dropped[stack(drop->from).name] += std::min(drop->count, stack(drop->from).count);
            for (const auto& [slot, stack] : content::outcome_of(unanswered_.front(), *this))
                own.set(slot.list.name, slot.index, stack);
        }
    }

    content::Inventory own;
    std::vector<std::string> sent;
    std::map<std::string, int> dropped;
    bool lagging = false;

private:
    content::ItemTable items_;
    std::deque<content::InventoryAction> unanswered_;
};

} // namespace welkin::test
