#include "text/layout_cache.h"

#include <utility>

namespace welkin::text {

std::size_t LayoutCache::Hash::operator()(const Key& key) const {
    return std::hash<std::string_view>()(key.source) ^ std::hash<const Font*>()(key.font.get()) ^
           std::hash<float>()(key.wrap_width);
}

const Layout* LayoutCache::find(const Key& key) {
    const auto found = entries_.find(key);
    if (found == entries_.end())
        return nullptr;
    found->second.is_used = true;
    return &found->second.layout;
}

const Layout& LayoutCache::add(Key key, const Rich& rich) {
    Entry entry{std::make_unique<std::string>(key.source), Layout(key.font, rich, key.wrap_width, key.align)};
    key.source = *entry.source;
    return entries_.emplace(std::move(key), std::move(entry)).first->second.layout;
}

void LayoutCache::drop_unused() {
    for (auto entry = entries_.begin(); entry != entries_.end();)
        entry = std::exchange(entry->second.is_used, false) ? std::next(entry) : entries_.erase(entry);
}

} // namespace welkin::text
