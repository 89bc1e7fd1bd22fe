#include "game/media_download.h"

#include "game/log.h"
#include "net/requests.h"
#include "wire/digest.h"
#include "wire/format_error.h"

#include <spdlog/spdlog.h>

#include <algorithm>

namespace welkin::game {
namespace {

constexpr std::size_t max_bytes = std::size_t{4} << 30;
/// So that endless names and empty files count too.
constexpr std::size_t bytes_per_name = 1024;
/// Asked for more, a server falls back to sending one small bunch for each round trip, until it has caught up.
constexpr std::size_t files_per_wave = 64;
/// Few, as the workers have blocks to mesh.
constexpr std::size_t trickled_files_per_lookup = 32;
/// Few, as map blocks queue behind them on the connection.
constexpr std::size_t trickled_files_at_server = 4;
/// A server says nothing of a file that it can't read. That must not stop the trickle.
constexpr double seconds_to_ask_for_more = 30;

} // namespace

MediaDownload::MediaDownload(const net::message::MediaList& list, std::shared_ptr<media::Library> library,
                             std::shared_ptr<media::Cache> cache, platform::Workers& workers)
    : library_(std::move(library)), cache_(std::move(cache), workers), mirrors_(list.mirrors) {
    for (const auto& [name, sha1] : list.entries) {
        Want& file = want(name, sha1);
        file.urgent |= !name.ends_with(".ogg");
        file.cacheable = true;
    }
    ask_cache();
}

MediaDownload::Want& MediaDownload::want(const std::string& name, const std::string& sha1) {
    count(name.size() + bytes_per_name);
    drop_name(name);
    hashes_[name] = sha1;
    Want& file = wants_[sha1];
    file.names.insert(name);
    return file;
}

void MediaDownload::drop_name(const std::string& name) {
    if (!awaits(name))
        return;
    const auto file = wants_.find(hashes_.extract(name).mapped());
    file->second.names.erase(name);
    if (file->second.names.empty())
        wants_.erase(file);
    else if (file->second.asked_as == name)
        file->second.stage = Stage::for_server;
}

void MediaDownload::push(const std::string& name, const std::string& sha1, bool cacheable) {
    // A server sends a file only once, however often it pushes it.
    if (const auto known = hashes_.find(name); known == hashes_.end() || known->second != sha1) {
        Want& file = want(name, sha1);
        file.pushed = true;
        file.cacheable |= cacheable;
    }
    hurry(name);
}

bool MediaDownload::awaits(const std::string& name) const {
    const auto hash = hashes_.find(name);
    const auto file = hash == hashes_.end() ? wants_.end() : wants_.find(hash->second);
    return file != wants_.end() && file->second.names.contains(name);
}

bool MediaDownload::hurry(const std::string& name) {
    if (!awaits(name))
        return false;
    wants_.at(hashes_.at(name)).urgent = true;
    return true;
}

std::size_t MediaDownload::urgent_files_left() const {
    return std::ranges::count_if(wants_, [](const auto& entry) { return entry.second.urgent; });
}

void MediaDownload::update(double seconds, net::Transport& transport) {
    for (auto& [sha1, bytes] : cache_.take_found())
        take(sha1, std::move(bytes), Stage::at_cache);
    for (auto& [sha1, bytes] : mirrors_.take_outcomes())
        take(sha1, std::move(bytes), Stage::at_mirrors);
    ask_cache();
    seconds_since_answer_ += seconds;
    for (net::Outgoing& packet : net::request::media(names_for_server()))
        transport.send(std::move(packet));
    cache_.write();
}

void MediaDownload::ask_cache() {
    if (cache_.searching())
        return;
    std::vector<std::string> hashes;
    for (auto& [sha1, file] : wants_) {
        if (file.stage != Stage::unsought ||
            !(file.urgent || (trickling_ && hashes.size() < trickled_files_per_lookup)))
            continue;
        file.stage = Stage::at_cache;
        hashes.push_back(sha1);
    }
    if (!hashes.empty())
        cache_.search(std::move(hashes));
}

std::vector<std::string> MediaDownload::names_for_server() {
    std::size_t asked =
        std::ranges::count_if(wants_, [](const auto& entry) { return entry.second.stage == Stage::at_server; });
    if (seconds_since_answer_ > seconds_to_ask_for_more)
        asked = 0;
    std::vector<std::string> names;
    if (asked > 0 && !trickling_)
        return names;
    for (auto& [sha1, file] : wants_) {
        const std::size_t limit = file.urgent ? files_per_wave : trickled_files_at_server;
        if (file.stage != Stage::for_server || asked + names.size() >= limit)
            continue;
        file.stage = Stage::at_server;
        names.push_back(file.asked_as = *file.names.begin());
        seconds_since_answer_ = 0;
    }
    return names;
}

void MediaDownload::receive(const net::message::MediaFiles& files) {
    seconds_since_answer_ = 0;
    for (const auto& [name, bytes] : files.files) {
        if (!awaits(name))
            continue;
        bytes_from_server_ += bytes.size();
        if (const std::string sha1 = wire::sha1(bytes); sha1 == hashes_.at(name)) {
            take(sha1, bytes, Stage::at_server);
        } else {
            spdlog::warn("Media file {} does not match its announced hash", plain_text(name));
            drop_name(name);
        }
    }
}

void MediaDownload::take(const std::string& sha1, std::optional<std::string> bytes, Stage source) {
    const auto entry = wants_.find(sha1);
    if (entry == wants_.end())
        return;
    Want& file = entry->second;
    if (bytes) {
        count(bytes->size());
        const auto shared = std::make_shared<const std::string>(std::move(*bytes));
        for (const std::string& name : file.names)
            library_->add(name, shared);
        if (file.cacheable && source != Stage::at_cache)
            cache_.keep(shared);
        wants_.erase(entry);
    } else if (file.stage == source && source == Stage::at_cache) {
        file.stage = Stage::at_mirrors;
        mirrors_.fetch(sha1, file.pushed);
    } else if (file.stage == source) {
        file.stage = Stage::for_server;
    }
}

void MediaDownload::count(std::size_t bytes) {
    if ((bytes_held_ += bytes) > max_bytes)
        throw wire::FormatError("its media is past the limit of 4 GiB");
}

} // namespace welkin::game
