#include "game/media_mirrors.h"

#include "game/log.h"
#include "http/client.h"
#include "wire/digest.h"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <map>
#include <set>
#include <sstream>
#include <utility>

namespace welkin::game {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t max_mirrors = 8;
constexpr std::size_t max_index_bytes = 32 << 20;
constexpr std::size_t max_file_bytes = 128 << 20;
/// Files that stall or come wrong, in a row, before a mirror is given up.
constexpr int max_faults = 4;

std::string hex(std::string_view bytes) {
    std::string text;
    for (const unsigned char byte : bytes)
        text += fmt::format("{:02x}", byte);
    return text;
}

/// A signature and a version, then raw hashes.
std::optional<std::set<std::string>> read_index(std::string_view bytes) {
    constexpr std::string_view header = "MTHS\0\1"sv;
    constexpr std::size_t hash_size = 20;
    if (!bytes.starts_with(header) || bytes.size() % hash_size != header.size())
        return std::nullopt;
    std::set<std::string> hashes;
    for (std::size_t at = header.size(); at < bytes.size(); at += hash_size)
        hashes.emplace(bytes.substr(at, hash_size));
    return hashes;
}

} // namespace

struct MediaMirrors::Job {
    std::string sha1;
    bool pushed;
};

class MediaMirrors::Mirror {
public:
    explicit Mirror(std::string url) : url_(std::move(url)) {}

    void ask_for_index() {
        if (!std::exchange(asked_for_index_, true))
            get({url_ + "index.mth", max_index_bytes});
    }

    /// False if the file is known not to be here.
    bool accept(const Job& job) {
        if (faults_ >= max_faults || (!job.pushed && index_ && !index_->contains(job.sha1)))
            return false;
        if (job.pushed || index_) {
            const std::string url = url_ + hex(job.sha1);
            started_.emplace(url, job);
            get({url, max_file_bytes});
        } else {
            waiting_for_index_.push_back(job);
        }
        return true;
    }

    /// Adds the files that have come to `outcomes`, and gives back the jobs that it can't do.
    std::vector<Job> update(std::vector<Outcome>& outcomes) {
        std::vector<Job> failed;
        if (!client_)
            return failed;
        for (http::Response& response : client_->take_responses()) {
            const auto started = started_.find(response.url);
            if (started == started_.end())
                take_index(response, failed);
            else if (Job job = started_.extract(started).mapped(); is_file(response, job.sha1))
                outcomes.push_back({std::move(job.sha1), std::move(response.body)});
            else
                failed.push_back(std::move(job));
        }
        bytes_received_ = client_->bytes_received();
        if (faults_ >= max_faults)
            give_up(failed);
        return failed;
    }

    std::size_t bytes_received() const { return bytes_received_; }

private:
    void get(http::Request request) {
        if (!client_)
            client_ = std::make_unique<http::Client>();
        client_->get(std::move(request));
    }

    void take_index(const http::Response& response, std::vector<Job>& failed) {
        index_ = read_index(response.body);
        if (!index_) {
            index_.emplace();
            warn(response.error.empty() ? "its index.mth is not valid" : response.error);
        }
        if (!response.answered)
            faults_ = max_faults;
        for (const Job& job : std::exchange(waiting_for_index_, {}))
            if (!accept(job))
                failed.push_back(job);
    }

    bool is_file(const http::Response& response, const std::string& sha1) {
        if (response.error.empty() && wire::sha1(response.body) == sha1) {
            faults_ = 0;
            return true;
        }
        // A quick refusal costs next to nothing, and is usual for a pushed file.
        const bool refused = response.answered && !response.error.empty();
        if (!refused && ++faults_ == max_faults)
            warn(response.error.empty() ? "its files do not match their hashes" : response.error);
        return false;
    }

    void give_up(std::vector<Job>& failed) {
        client_.reset();
        for (const auto& [url, job] : std::exchange(started_, {}))
            failed.push_back(job);
        std::ranges::move(std::exchange(waiting_for_index_, {}), std::back_inserter(failed));
    }

    void warn(std::string_view cause) const {
        spdlog::warn("Going on without the media server {:.200}: {}", plain_text(url_), cause);
    }

    std::string url_;
    std::unique_ptr<http::Client> client_;
    bool asked_for_index_ = false;
    std::optional<std::set<std::string>> index_;
    std::vector<Job> waiting_for_index_;
    std::multimap<std::string, Job> started_; ///< By URL.
    int faults_ = 0;
    std::size_t bytes_received_ = 0;
};

MediaMirrors::MediaMirrors(std::string_view urls) {
    std::string spaced(urls);
    std::ranges::replace(spaced, ',', ' ');
    std::istringstream words(spaced);
    for (std::string url; mirrors_.size() < max_mirrors && words >> url;)
        mirrors_.emplace_back(url);
}

MediaMirrors::~MediaMirrors() = default;

void MediaMirrors::fetch(std::string sha1, bool pushed) {
    // All at once, so that silent mirrors use up their time together.
    if (!pushed)
        for (Mirror& mirror : mirrors_)
            mirror.ask_for_index();
    pass_on({std::move(sha1), pushed}, 0);
}

void MediaMirrors::pass_on(Job job, std::size_t first_mirror) {
    for (std::size_t index = first_mirror; index < mirrors_.size(); ++index)
        if (mirrors_[index].accept(job))
            return;
    outcomes_.push_back({std::move(job.sha1)});
}

std::vector<MediaMirrors::Outcome> MediaMirrors::take_outcomes() {
    for (std::size_t index = 0; index < mirrors_.size(); ++index)
        for (Job& job : mirrors_[index].update(outcomes_))
            pass_on(std::move(job), index + 1);
    return std::exchange(outcomes_, {});
}

std::size_t MediaMirrors::bytes_received() const {
    std::size_t bytes = 0;
    for (const Mirror& mirror : mirrors_)
        bytes += mirror.bytes_received();
    return bytes;
}

} // namespace welkin::game
