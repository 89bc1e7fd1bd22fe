#pragma once

#include "sky/packet.h"
#include "sky/stack.h"
#include "skyscape/asset_cache.h"

namespace welkin::skyscape {

/// Holds changes back until their assets are built. Changes that came together are shown together, and each layer's
/// come in order, but a slow layer holds up no other.
class ChangeQueue {
public:
    enum class Source { legacy, mod, snapshot };

    ChangeQueue(std::shared_ptr<const media::Library> library, platform::Workers& workers, std::uint32_t star_seed)
        : cache_(std::move(library), workers, star_seed) {}

    void push(Source source, std::vector<sky::Change> changes);
    bool loading() const;
    /// Allocates nothing while the queue is empty.
    void apply_ready(double seconds, sky::Stack& stack);

private:
    struct Waiting {
        sky::Change change;
        std::shared_ptr<const AssetCache::Order> order;
    };
    struct Batch {
        Source source;
        std::vector<Waiting> changes;

        bool is_built() const;
        bool changes_layer(int handle) const;
        bool must_follow(const Batch& earlier) const;
        void apply(sky::Stack& stack);
    };

    void drop_overtaken(Source source, int handle);

    AssetCache cache_;
    std::vector<Batch> batches_;
};

} // namespace welkin::skyscape
