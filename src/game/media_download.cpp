#include "game/media_download.h"

#include "game/log.h"
#include "wire/digest.h"
#include "wire/format_error.h"

#include <spdlog/spdlog.h>

namespace welkin::game {
namespace {

constexpr std::size_t max_download_bytes = std::size_t{4} << 30;

void log_cache_failure(const std::exception& error) {
    spdlog::warn("Going on without the media cache: {}", error.what());
}

} // namespace

std::shared_ptr<media::Cache> open_cache(const std::filesystem::path& file) {
    try {
        return file.empty() ? nullptr : std::make_shared<media::Cache>(file);
    } catch (const std::runtime_error& error) {
        log_cache_failure(error);
        return nullptr;
    }
}

template <typename Action>
void MediaDownload::with_cache(const Action& action) {
    try {
        if (cache_)
            action(*cache_);
    } catch (const std::runtime_error& error) {
        log_cache_failure(error);
        cache_.reset();
    }
}

MediaDownload::MediaDownload(const net::message::MediaList& list, std::shared_ptr<media::Library> library,
                             std::shared_ptr<media::Cache> cache)
    : library_(std::move(library)), cache_(std::move(cache)), total_(list.entries.size()) {
    for (const net::message::MediaList::Entry& entry : list.entries) {
        std::optional<std::string> bytes;
        with_cache([&](media::Cache& store) { bytes = store.find(entry.sha1); });
        if (bytes)
            library_->add(entry.name, std::move(*bytes));
        else
            wanted_[entry.name] = entry.sha1;
    }
    spdlog::info("Media: {} files, of which {} to download", total_, wanted_.size());
}

std::vector<std::string> MediaDownload::missing() const {
    std::vector<std::string> names;
    names.reserve(wanted_.size());
    for (const auto& [name, sha1] : wanted_)
        names.push_back(name);
    return names;
}

void MediaDownload::receive(net::message::MediaFiles files) {
    std::erase_if(files.files, [this](const net::message::MediaFiles::File& file) {
        const auto entry = wanted_.extract(file.name);
        const bool sound = entry && entry.mapped() == wire::sha1(file.bytes);
        if (entry && !sound)
            spdlog::warn("Media file {} does not match its announced hash", plain_text(file.name));
        return !sound;
    });

    std::vector<std::string_view> contents;
    for (const auto& [name, bytes] : files.files) {
        contents.push_back(bytes);
        if ((bytes_received_ += bytes.size()) > max_download_bytes)
            throw wire::FormatError("its media is past the limit of 4 GiB");
    }
    with_cache([&](media::Cache& cache) { cache.store(contents); });
    for (auto& [name, bytes] : files.files)
        library_->add(name, std::move(bytes));
}

float MediaDownload::progress() const {
    return total_ == 0 ? 1 : 1 - static_cast<float>(wanted_.size()) / static_cast<float>(total_);
}

} // namespace welkin::game
