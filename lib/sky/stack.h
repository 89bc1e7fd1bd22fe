#pragma once

#include "sky/instance.h"

#include <map>
#include <set>

namespace welkin::sky {

/// A layer that is ready to be shown. With no layer, it stands for a removal.
struct Prepared {
    std::shared_ptr<const Layer> layer;
    Assets assets;
};

/// One player's layers, and the fades between them.
class Stack {
public:
    /// Room for a mod's 256 layers and the default ones, and for others that are still fading out.
    static constexpr std::size_t max_entries = 1024;

    /// A mod's add, replace or remove, made `age` seconds ago. Returns false if the stack is too full for it.
    bool change(int handle, const Prepared& prepared, float fade = 0, double age = 0);
    /// Sets a default layer, which is shown unless a mod has changed that handle.
    void set_default(int handle, const Prepared& prepared);
    /// Undoes every change, at once.
    void reset();

    /// From back to front, and valid until the next call of any kind. Allocates nothing.
    std::span<const Appearance> advance(double seconds, const Conditions& conditions);

private:
    /// One version of a layer. Its weight goes from `from` to 1 if it is the current one, and otherwise to 0.
    struct Entry {
        int handle;
        Instance instance;
        bool current = true;
        bool replaced = false;
        float from = 0;
        float fade = 0;
        double elapsed = 0;
        bool fade_is_new = true;

        float weight() const;
        bool is_over() const;
    };

    bool show(int handle, const Prepared& prepared, float fade, double age);
    void limit_versions(int handle);

    std::vector<Entry> entries_; ///< In drawing order.
    std::vector<Appearance> appearances_;
    std::map<int, Prepared> defaults_;
    std::set<int> changed_defaults_;
};

} // namespace welkin::sky
