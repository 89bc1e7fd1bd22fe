#include "sky/stack.h"

#include <algorithm>
#include <utility>

namespace welkin::sky {
namespace {

/// A layer that is replaced faster than it fades would otherwise gather versions without end.
constexpr std::size_t max_versions = 8;
/// Far below the handles of the default layers.
constexpr int lowest_default = -4096;

} // namespace

float Stack::Entry::weight() const {
    const float goal = current ? 1 : 0;
    return elapsed >= fade ? goal : from + (goal - from) * static_cast<float>(elapsed / fade);
}

bool Stack::Entry::is_over() const {
    return (!current && weight() == 0) || (!replaced && instance.has_expired());
}

bool Stack::change(int handle, const Prepared& prepared, float fade, double age) {
    if (handle < 0 && handle >= lowest_default)
        changed_defaults_.insert(handle);
    return show(handle, prepared, fade, age);
}

void Stack::set_default(int handle, const Prepared& prepared) {
    defaults_[handle] = prepared;
    if (!changed_defaults_.contains(handle))
        show(handle, prepared, 0, 0);
}

void Stack::reset() {
    std::erase_if(entries_, [&](const Entry& entry) { return !defaults_.contains(entry.handle); });
    for (const auto& [handle, prepared] : defaults_)
        if (changed_defaults_.contains(handle))
            show(handle, prepared, 0, 0);
    changed_defaults_.clear();
}

bool Stack::show(int handle, const Prepared& prepared, float fade, double age) {
    std::optional<Instance> instance;
    if (prepared.layer)
        instance.emplace(prepared.layer, prepared.assets, age);

    for (Entry& entry : entries_) {
        if (entry.handle != handle)
            continue;
        if (entry.current && instance) {
            instance->succeed(entry.instance);
            entry.replaced = true;
        }
        entry.from = entry.weight();
        entry.current = false;
        entry.fade = fade;
        entry.elapsed = age;
        entry.fade_is_new = true;
    }
    std::erase_if(entries_, [](const Entry& entry) { return entry.is_over(); });
    if (!instance)
        return true;
    limit_versions(handle);
    if (entries_.size() >= max_entries)
        return false;

    const auto order = [](const Entry& entry) { return std::pair(entry.instance.layer().depth, entry.handle); };
    Entry entry{.handle = handle, .instance = std::move(*instance), .fade = fade, .elapsed = age};
    const auto place = std::ranges::upper_bound(entries_, order(entry), {}, order);
    entries_.insert(place, std::move(entry));
    appearances_.reserve(entries_.capacity());
    return true;
}

void Stack::limit_versions(int handle) {
    std::vector<Entry*> versions;
    for (Entry& entry : entries_)
        if (entry.handle == handle)
            versions.push_back(&entry);
    if (versions.size() < max_versions)
        return;
    // The faintest hands its share to its neighbour in time, which is the likeliest to look like it.
    const auto faintest = std::ranges::min_element(versions, {}, [](const Entry* entry) { return entry->from; });
    faintest[faintest == versions.begin() ? 1 : -1]->from += (*faintest)->from;
    entries_.erase(entries_.begin() + (*faintest - entries_.data()));
}

std::span<const Appearance> Stack::advance(double seconds, const Conditions& conditions) {
    // Layers that ended in the last frame go only now, as its appearances pointed into them.
    std::erase_if(entries_, [](const Entry& entry) { return entry.is_over(); });
    appearances_.clear();
    for (Entry& entry : entries_) {
        if (!std::exchange(entry.fade_is_new, false))
            entry.elapsed += seconds;
        Appearance& appearance = appearances_.emplace_back();
        entry.instance.advance(seconds, conditions, appearance);
        appearance.handle = entry.handle;
        appearance.weight = entry.weight();
        if (appearance.weight == 0 || entry.is_over())
            appearances_.pop_back();
    }
    return appearances_;
}

} // namespace welkin::sky
