#include "ui/pictures.h"

#include "platform/workers.h"

#include <utility>

namespace welkin::ui {
namespace {

constexpr std::size_t max_jobs = 4;
/// What an entry costs besides its pixels and its name, in pixels.
constexpr std::size_t overhead = 256;

} // namespace

Pictures::Pictures(std::shared_ptr<const media::Library> library, const Limits& limits)
    : library_(std::move(library)), limits_(limits), arrivals_(*library_), patience_(limits.patience) {}

bool Pictures::begin_frame() {
    const std::size_t count = entries_.size();
    if (arrivals_.poll()) {
        for (auto& [texture, job] : building_)
            job.is_stale |= arrivals_.affect(texture);
        std::erase_if(entries_, [this](const auto& entry) {
            const bool is_stale = arrivals_.affect(entry.first);
            pixels_ -= is_stale ? entry.second.cost : 0;
            return is_stale;
        });
    }
    const bool changed = entries_.size() != count;
    for (auto job = building_.begin(); job != building_.end();)
        if (const auto current = job++; platform::is_ready(current->second.result))
            finish(current);
    evict();
    ++frame_;
    patience_ = limits_.patience;
    return changed;
}

paint::Picture Pictures::find(std::string_view texture, bool must_wait) {
    if (const auto found = entries_.find(texture); found != entries_.end()) {
        found->second.last_used = frame_;
        return found->second.picture;
    }
    auto job = building_.find(texture);
    const bool is_new = job == building_.end();
    if (is_new) {
        if (texture.empty() || (building_.size() >= max_jobs && !must_wait))
            return nullptr;
        if (pixels_ > limits_.max_pixels) {
            problems_ = {"Some pictures are left out, as those on the screen take too much memory"};
            return nullptr;
        }
        // A thread of its own, as the workers may have a long queue of blocks to mesh.
        auto build = [library = library_, name = std::string(texture)] { return media::build_texture(name, *library); };
        job = building_.emplace(texture, Job{std::async(std::launch::async, std::move(build))}).first;
    }
    if (!must_wait) {
        const auto start = std::chrono::steady_clock::now();
        if (is_new)
            job->second.result.wait_for(patience_);
        patience_ -= std::chrono::steady_clock::now() - start;
        if (!platform::is_ready(job->second.result))
            return nullptr;
    }
    const paint::Picture picture = finish(job);
    return picture ? picture : find(texture, must_wait);
}

std::vector<std::string> Pictures::take_problems() {
    return std::exchange(problems_, {});
}

paint::Picture Pictures::finish(Jobs::iterator job) {
    auto node = building_.extract(job);
    media::Texture texture = node.mapped().result.get();
    if (node.mapped().is_stale)
        return nullptr;
    problems_.insert(problems_.end(), texture.problems.begin(), texture.problems.end());
    const std::size_t cost = texture.image.pixels.size() + node.key().size() / sizeof(media::Pixel) + overhead;
    pixels_ += cost;
    const auto picture = std::make_shared<const media::Image>(std::move(texture.image));
    return entries_.emplace(std::move(node.key()), Entry{picture, cost, frame_}).first->second.picture;
}

void Pictures::evict() {
    if (pixels_ <= limits_.kept_pixels)
        return;
    std::multimap<unsigned, decltype(entries_)::iterator> idle;
    for (auto entry = entries_.begin(); entry != entries_.end(); ++entry)
        if (entry->second.last_used != frame_)
            idle.emplace(entry->second.last_used, entry);
    for (const auto& [last_used, entry] : idle) {
        if (pixels_ <= limits_.kept_pixels * 3 / 4)
            break;
        pixels_ -= entry->second.cost;
        entries_.erase(entry);
    }
}

} // namespace welkin::ui
