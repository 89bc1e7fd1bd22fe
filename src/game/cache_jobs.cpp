#include "game/cache_jobs.h"

#include <spdlog/spdlog.h>

#include <utility>

namespace welkin::game {
namespace {

using Files = std::vector<std::optional<std::string>>;

void log_failure(const std::exception& error) {
    spdlog::warn("Going on without the media cache: {}", error.what());
}

} // namespace

std::shared_ptr<media::Cache> open_cache(const std::filesystem::path& file) {
    try {
        return file.empty() ? nullptr : std::make_shared<media::Cache>(file);
    } catch (const std::runtime_error& error) {
        log_failure(error);
        return nullptr;
    }
}

void CacheJobs::search(std::vector<std::string> hashes) {
    sought_ = hashes;
    search_ =
        workers_.run([cache = cache_, hashes = std::move(hashes)] { return cache ? cache->find(hashes) : Files(); });
}

std::vector<CacheJobs::Found> CacheJobs::take_found() {
    if (!search_.valid() || !platform::is_ready(search_))
        return {};
    Files files;
    try {
        files = search_.get();
    } catch (const std::runtime_error& error) {
        give_up(error);
    }
    files.resize(sought_.size());
    std::vector<Found> found;
    found.reserve(files.size());
    for (std::size_t index = 0; index < files.size(); ++index)
        found.push_back({std::move(sought_[index]), std::move(files[index])});
    return found;
}

void CacheJobs::write() {
    for (; !writes_.empty() && platform::is_ready(writes_.front()); writes_.erase(writes_.begin())) {
        try {
            writes_.front().get();
        } catch (const std::runtime_error& error) {
            give_up(error);
        }
    }
    if (auto files = std::exchange(unwritten_, {}); cache_ && !files.empty())
        writes_.push_back(workers_.run([cache = cache_, files = std::move(files)] {
            std::vector<std::string_view> contents;
            contents.reserve(files.size());
            for (const auto& file : files)
                contents.emplace_back(*file);
            cache->store(contents);
        }));
}

void CacheJobs::give_up(const std::exception& error) {
    if (std::exchange(cache_, nullptr))
        log_failure(error);
}

} // namespace welkin::game
