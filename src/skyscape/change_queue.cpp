#include "skyscape/change_queue.h"

#include <spdlog/spdlog.h>

#include <algorithm>

namespace welkin::skyscape {
namespace {

/// Up to this many batches all keep their turn, so that an add and the replace after it both take effect.
constexpr std::size_t most_patient_batches = 8;
constexpr std::size_t max_waiting_changes = 4096;

sky::Prepared prepare(sky::Layer layer, std::shared_ptr<const Assets> assets) {
    std::size_t next = 0;
    for (sky::Curve& curve : layer.curves)
        if (assets && !curve.texture.empty() && next < assets->curve_texels.size())
            curve.texels = assets->curve_texels[next++];
    return {std::make_shared<sky::Layer>(std::move(layer)), std::move(assets)};
}

} // namespace

bool ChangeQueue::Batch::is_built() const {
    return std::ranges::all_of(changes,
                               [](const Waiting& one) { return !one.order || AssetCache::collect(one.order); });
}

bool ChangeQueue::Batch::changes_layer(int handle) const {
    return std::ranges::any_of(changes, [&](const Waiting& one) { return one.change.handle == handle; });
}

bool ChangeQueue::Batch::must_follow(const Batch& earlier) const {
    return source == Source::snapshot || earlier.source == Source::snapshot ||
           std::ranges::any_of(changes, [&](const Waiting& one) { return earlier.changes_layer(one.change.handle); });
}

void ChangeQueue::Batch::apply(sky::Stack& stack) {
    if (source == Source::snapshot)
        stack.reset();
    for (auto& [change, order] : changes) {
        sky::Prepared prepared;
        if (change.layer)
            prepared = prepare(std::move(*change.layer), order ? AssetCache::collect(order) : nullptr);
        if (source == Source::legacy)
            stack.set_default(change.handle, prepared);
        else if (!stack.change(change.handle, prepared, change.fade, change.age))
            spdlog::warn("sky layer {}: there are too many layers", change.handle);
    }
}

void ChangeQueue::push(Source source, std::vector<sky::Change> changes) {
    if (source == Source::snapshot)
        std::erase_if(batches_, [](const Batch& batch) { return batch.source != Source::legacy; });
    if (batches_.size() > most_patient_batches)
        for (const sky::Change& change : changes)
            drop_overtaken(source, change.handle);

    std::size_t waiting = changes.size();
    for (const Batch& batch : batches_)
        waiting += batch.changes.size();
    if (source == Source::mod && waiting > max_waiting_changes) {
        spdlog::warn("ignored a sky packet: too many changes are waiting for their textures");
        return;
    }

    Batch batch{source};
    for (sky::Change& change : changes) {
        auto order = change.layer ? cache_.order(change.handle, *change.layer) : nullptr;
        batch.changes.push_back({std::move(change), std::move(order)});
    }
    if (source == Source::snapshot || !batch.changes.empty())
        batches_.push_back(std::move(batch));
}

/// A layer that changes faster than it can be built skips to its latest look. The oldest waiting change stays, or
/// none might ever be shown.
void ChangeQueue::drop_overtaken(Source source, int handle) {
    bool is_oldest = true;
    for (Batch& batch : batches_)
        if (batch.source == source && batch.changes_layer(handle) && !std::exchange(is_oldest, false))
            std::erase_if(batch.changes, [&](const Waiting& one) { return one.change.handle == handle; });
    std::erase_if(batches_,
                  [](const Batch& batch) { return batch.source != Source::snapshot && batch.changes.empty(); });
}

bool ChangeQueue::loading() const {
    return !std::ranges::all_of(batches_, &Batch::is_built);
}

void ChangeQueue::apply_ready(double seconds, sky::Stack& stack) {
    for (auto batch = batches_.begin(); batch != batches_.end();) {
        const auto comes_first = [&](const Batch& earlier) { return batch->must_follow(earlier); };
        if (batch->is_built() && std::none_of(batches_.begin(), batch, comes_first)) {
            batch->apply(stack);
            batch = batches_.erase(batch);
        } else {
            ++batch;
        }
    }
    cache_.tidy(seconds);
}

} // namespace welkin::skyscape
