#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <string>

namespace welkin::entities {

/// Makes each value once, and finds it again for as long as someone holds it. Thread-safe.
template <typename Value>
class SharedCache {
public:
    /// A second thread that wants the same key waits for the first.
    template <typename Make>
    std::shared_ptr<const Value> get(const std::string& key, Make make) {
        const std::shared_ptr<Slot> slot = slot_for(key);
        const std::scoped_lock lock(slot->mutex);
        std::shared_ptr<const Value> value = slot->value.lock();
        if (!value)
            slot->value = value = make();
        return value;
    }

private:
    struct Slot {
        std::mutex mutex;
        std::weak_ptr<const Value> value;
    };

    std::shared_ptr<Slot> slot_for(const std::string& key) {
        const std::scoped_lock lock(mutex_);
        if (slots_.size() >= sweep_at_) {
            std::erase_if(slots_, [](const auto& entry) {
                return entry.second.use_count() == 1 && entry.second->value.expired();
            });
            sweep_at_ = 2 * slots_.size() + 16;
        }
        std::shared_ptr<Slot>& slot = slots_[key];
        return slot ? slot : slot = std::make_shared<Slot>();
    }

    std::mutex mutex_;
    std::map<std::string, std::shared_ptr<Slot>> slots_;
    std::size_t sweep_at_ = 0;
};

} // namespace welkin::entities
