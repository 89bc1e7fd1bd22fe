#include "sound/bank.h"

#include "media/library.h"
#include "sound/cue.h"
#include "wire/format_error.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace welkin::sound {
namespace {

/// Six seconds of mono at 44.1 kHz. Longer clips are streamed.
constexpr std::int64_t max_decoded_samples = 256 << 10;

std::size_t bytes_of(const Samples& samples) {
    return samples.capacity() * sizeof samples[0];
}

} // namespace

Bank::Bank(std::shared_ptr<const media::Library> library, std::size_t budget)
    : library_(std::move(library)), budget_(budget) {}

std::shared_ptr<const Clip> Bank::pick(std::string_view group) {
    std::vector<std::string> names = files_of_group(group);
    std::ranges::shuffle(names, random_);
    for (const std::string& name : names)
        if (const File file = library_->find(name))
            if (std::shared_ptr<const Clip> clip = examine(name, file))
                return clip;
    return nullptr;
}

std::shared_ptr<const Clip> Bank::examine(const std::string& name, const File& file) {
    Entry& entry = entries_[name];
    if (entry.file == file)
        return entry.clip;
    const auto clip = std::make_shared<Clip>(Clip{name, file});
    entry = {file, clip};
    try {
        clip->format = Decoder(file).format();
    } catch (const wire::FormatError& error) {
        reject(*clip, error.what());
    }
    return entry.clip;
}

void Bank::reject(const Clip& clip, std::string_view reason) {
    Entry& entry = entries_[clip.name];
    if (entry.clip.get() != &clip)
        return;
    problems_.push_back(fmt::format("Sound {:?}: {}", clip.name, reason));
    entry.clip.reset();
}

Reader Bank::open(const Clip& clip, double start_seconds, bool loop) {
    const bool is_short = clip.format.frames * clip.format.channels <= max_decoded_samples;
    return {clip, is_short ? decoded(clip) : nullptr, start_seconds, loop};
}

std::shared_ptr<const Samples> Bank::decoded(const Clip& clip) {
    if (const auto known = std::ranges::find(decoded_, clip.file, &Decoded::file); known != decoded_.end()) {
        decoded_.splice(decoded_.begin(), decoded_, known);
        return known->samples;
    }
    const auto samples = std::make_shared<Samples>(clip.format.frames * clip.format.channels);
    samples->resize(Decoder(clip.file).read(*samples));
    decoded_.push_front({clip.file, samples});
    for (decoded_bytes_ += bytes_of(*samples); decoded_bytes_ > budget_; decoded_.pop_back())
        decoded_bytes_ -= bytes_of(*decoded_.back().samples);
    return samples;
}

std::vector<std::string> Bank::take_problems() {
    return std::exchange(problems_, {});
}

} // namespace welkin::sound
