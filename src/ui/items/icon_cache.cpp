#include "ui/items/icon_cache.h"

#include "entities/looks/tailor.h"
#include "portrait/icon.h"

#include <algorithm>

namespace welkin::ui {
namespace {

/// Leaves out what doesn't show, so that a thousand books with their own texts share one icon.
void write_key(std::string& key, const content::ItemStack& stack, glm::ivec2 size) {
    key.assign(reinterpret_cast<const char*>(&size), sizeof size) += stack.name;
    if (!stack.metadata.empty())
        for (const std::string_view field : {"inventory_image", "inventory_overlay", "color", "palette_index"})
            if (const std::string_view value = stack.meta(field); !value.empty())
                key.append("\2").append(field).append("\3").append(value);
}

} // namespace

IconCache::Icon IconCache::draw(const content::ItemStack& stack, glm::ivec2 size) {
    const auto start = std::chrono::steady_clock::now();
    const entities::Emblem emblem = tailor_->emblem(stack);
    for (const std::string& problem : emblem.problems)
        problems_.add(problem);
    // Its key and its entry take room too.
    Icon icon{portrait::draw_icon(emblem, size), !emblem.problems.empty(), 64 + key_.size() / sizeof(media::Pixel)};
    for (const entities::Sheet& layer : icon.layers)
        icon.pixels += layer.texture->frames.size() * layer.texture->frames[0].pixels.size();
    pixels_ += icon.pixels;
    spent_ += std::chrono::steady_clock::now() - start;
    return icon;
}

std::span<const entities::Sheet> IconCache::layers(const content::ItemStack& stack, glm::ivec2 size) {
    write_key(key_, stack, size);
    auto found = icons_.find(key_);
    if (found == icons_.end()) {
        if (spent_ >= time_per_frame) {
            busy_ = true;
            return {};
        }
        found = icons_.emplace(key_, draw(stack, size)).first;
    }
    found->second.last_frame = frame_;
    return found->second.layers;
}

template <typename Predicate>
void IconCache::forget(Predicate is_unwanted) {
    std::erase_if(icons_, [&](const auto& entry) {
        const bool goes = is_unwanted(entry.second);
        pixels_ -= goes ? entry.second.pixels : 0;
        return goes;
    });
}

void IconCache::forget_faulty() {
    forget([](const Icon& icon) { return icon.is_faulty; });
}

void IconCache::next_frame() {
    if (pixels_ > max_pixels) {
        // The older half goes at once, so that this is rare.
        std::vector<std::uint64_t> uses;
        for (const auto& [key, icon] : icons_)
            uses.push_back(icon.last_frame);
        const auto median = uses.begin() + std::ssize(uses) / 2;
        std::ranges::nth_element(uses, median);
        forget([&](const Icon& icon) { return icon.last_frame <= *median && icon.last_frame < frame_; });
    }
    ++frame_;
    spent_ = {};
    busy_ = false;
}

} // namespace welkin::ui
