#include "content/inventory_forecast.h"

#include <algorithm>

namespace welkin::content {

const Inventory& InventoryForecast::shown(const InventoryLocation& location, const Inventory& known) const {
    const auto guess = std::ranges::find(guesses_, location, &Guess::location);
    return guess == guesses_.end() ? known : guess->shown;
}

void InventoryForecast::expect(const InventoryLocation& location, const Inventory& known,
                               std::span<const SlotChange> changes) {
    auto guess = std::ranges::find(guesses_, location, &Guess::location);
    if (guess == guesses_.end())
        guess = guesses_.insert(guess, {location, known});
    Step& step = guess->steps.emplace_back();
    for (const auto& [slot, stack] : changes)
        if (slot.list.inventory == location) {
            step.push_back({slot.list.name, slot.index, guess->shown.at(slot.list.name, slot.index), stack});
            guess->shown.set(slot.list.name, slot.index, stack);
        }
}

/// Answers don't say which actions they cover. So this undoes steps, newest first, until every slot that the guess
/// touches is as the server has it. 0 if that never happens.
std::size_t InventoryForecast::confirmed_steps(const Guess& guess, const Inventory& known) {
    Inventory earlier = guess.shown;
    const auto agrees = [&](const Step& step) {
        return std::ranges::all_of(step, [&](const Edit& edit) {
            return earlier.at(edit.list, edit.index) == known.at(edit.list, edit.index);
        });
    };
    std::size_t count = guess.steps.size();
    for (; count > 0 && !std::ranges::all_of(guess.steps, agrees); --count)
        for (const Edit& edit : guess.steps[count - 1])
            earlier.set(edit.list, edit.index, edit.before);
    return count;
}

void InventoryForecast::reconcile(const InventoryLocation& location, const Inventory* known) {
    const auto guess = std::ranges::find(guesses_, location, &Guess::location);
    if (guess == guesses_.end())
        return;
    const std::size_t confirmed = known ? confirmed_steps(*guess, *known) : 0;
    // After a refusal or a surprise, the later steps rest on nothing.
    if (confirmed == 0 || confirmed == guess->steps.size()) {
        guesses_.erase(guess);
        return;
    }
    guess->steps.erase(guess->steps.begin(), guess->steps.begin() + static_cast<std::ptrdiff_t>(confirmed));
    guess->seconds_waited = 0;
    guess->shown = *known;
    for (const Step& step : guess->steps)
        for (const Edit& edit : step)
            guess->shown.set(edit.list, edit.index, edit.after);
}

void InventoryForecast::advance(double seconds) {
    for (Guess& guess : guesses_)
        guess.seconds_waited += seconds;
    std::erase_if(guesses_, [](const Guess& guess) { return guess.seconds_waited > patience_seconds; });
}

std::vector<InventoryLocation> InventoryForecast::locations() const {
    std::vector<InventoryLocation> locations;
    locations.reserve(guesses_.size());
    for (const Guess& guess : guesses_)
        locations.push_back(guess.location);
    return locations;
}

} // namespace welkin::content
