#pragma once

#include "media/library.h"
#include "media/texture.h"
#include "paint/list.h"

#include <chrono>
#include <future>

namespace welkin::ui {

/// Pictures by texture string, built on demand and kept within a budget.
class Pictures {
public:
    struct Limits {
        /// Past this, those that the last frame didn't use are dropped.
        std::size_t kept_pixels = 32 << 20;
        /// Past this, no more are built.
        std::size_t max_pixels = 128 << 20;
        /// How long one frame waits for new pictures, in all.
        std::chrono::milliseconds patience{12};
    };

    Pictures(std::shared_ptr<const media::Library> library, const Limits& limits);

    /// Returns whether any were dropped because their files have changed.
    bool begin_frame();
    /// Null for an empty string, or while a slow one is being built.
    paint::Picture find(std::string_view texture, bool must_wait);
    bool busy() const { return !building_.empty(); }
    std::size_t pixels() const { return pixels_; }
    std::vector<std::string> take_problems();

private:
    struct Entry {
        paint::Picture picture;
        std::size_t cost;
        unsigned last_used;
    };
    struct Job {
        std::future<media::Texture> result;
        bool is_stale = false; ///< One of its files arrived meanwhile.
    };
    using Jobs = std::map<std::string, Job, std::less<>>;

    paint::Picture finish(Jobs::iterator job);
    void evict();

    std::shared_ptr<const media::Library> library_;
    Limits limits_;
    media::Arrivals arrivals_;
    std::map<std::string, Entry, std::less<>> entries_;
    Jobs building_;
    std::size_t pixels_ = 0;
    unsigned frame_ = 0;
    std::chrono::steady_clock::duration patience_;
    std::vector<std::string> problems_;
};

} // namespace welkin::ui
