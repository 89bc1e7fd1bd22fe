#include "game/entities/wardrobe.h"

#include <algorithm>
#include <utility>

namespace welkin::game {
namespace {

/// Mobs go back and forth between a few looks, and in and out of range.
constexpr double seconds_kept = 20;
/// What changes its texture at every step would otherwise fill the memory.
constexpr std::size_t max_unworn = 128;
/// Few enough that blocks get their turn on the workers, and that one frame has few textures to upload.
constexpr std::size_t max_jobs = 16;

} // namespace

Wardrobe::Wardrobe(const Content& content, platform::Workers& workers)
    : tailor_(new_tailor(content)), arrivals_(*content.library), workers_(workers) {}

void Wardrobe::change(Outfit& outfit, const net::object::Costume& costume) {
    std::shared_ptr<Entry>& entry = entries_[costume];
    if (!entry)
        entry = std::make_shared<Entry>(Entry{costume});
    // What changes faster than looks are made must still show some of them.
    if (outfit.wanted_ && outfit.wanted_->ordered)
        outfit.coming_ = std::move(outfit.wanted_);
    outfit.wanted_ = entry;
}

const entities::Look* Wardrobe::look(Outfit& outfit) {
    if (outfit.coming_ && outfit.coming_->look)
        outfit.worn_ = std::move(outfit.coming_);
    if (outfit.wanted_ && outfit.wanted_->look) {
        outfit.worn_ = std::move(outfit.wanted_);
        outfit.coming_.reset();
    } else if (outfit.wanted_ && !outfit.coming_ && jobs_.size() < max_jobs &&
               !std::exchange(outfit.wanted_->ordered, true)) {
        order(outfit.wanted_);
    }
    return outfit.worn_ ? &*outfit.worn_->look : nullptr;
}

void Wardrobe::order(const std::shared_ptr<Entry>& entry) {
    jobs_.push_back(
        {entry, workers_.run([tailor = tailor_, costume = entry->costume] { return tailor->make(costume); })});
}

void Wardrobe::follow_arrivals() {
    const auto arrived = [this](const std::string& name) { return arrivals_.affect(name); };
    const bool any = arrivals_.poll();
    for (const auto& [costume, entry] : entries_) {
        if (any && entry->ordered &&
            (arrived(costume.mesh) || arrived(costume.item) || std::ranges::any_of(costume.textures, arrived))) {
            entry->stale = true;
            tailor_->start_afresh();
        }
        if (entry->stale && jobs_.size() < max_jobs && std::ranges::count(jobs_, entry, &Job::entry) == 0) {
            entry->stale = false;
            order(entry);
        }
    }
}

void Wardrobe::advance(double seconds) {
    follow_arrivals();
    for (Job& job : jobs_)
        if (platform::is_ready(job.look))
            for (const std::string& problem : job.entry->look.emplace(job.look.get()).problems)
                problems_.add(problem);
    std::erase_if(jobs_, [](const Job& job) { return !job.look.valid(); });

    std::size_t unworn = 0;
    std::erase_if(entries_, [&](const auto& pair) {
        Entry& entry = *pair.second;
        const bool is_worn = pair.second.use_count() > 1;
        entry.unworn_seconds = is_worn ? 0 : entry.unworn_seconds + seconds;
        return !is_worn && (!entry.look || entry.unworn_seconds > seconds_kept || ++unworn > max_unworn);
    });
}

} // namespace welkin::game
