#pragma once

#include "text/layout.h"

#include <unordered_map>

namespace welkin::text {

/// Keeps the layouts that are asked for in every frame. References to them last until they are dropped.
class LayoutCache {
public:
    struct Key {
        std::string_view source;
        std::shared_ptr<const Font> font;
        float wrap_width;
        Align align;
        bool operator==(const Key&) const = default;
    };

    const Layout* find(const Key& key);
    const Layout& add(Key key, const Rich& rich);
    /// Those that haven't been asked for since the last call.
    void drop_unused();
    void clear() { entries_.clear(); }

private:
    struct Entry {
        std::unique_ptr<std::string> source; ///< The key points into this.
        Layout layout;
        bool is_used = true;
    };
    struct Hash {
        std::size_t operator()(const Key& key) const;
    };

    std::unordered_map<Key, Entry, Hash> entries_;
};

} // namespace welkin::text
