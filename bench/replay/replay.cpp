#include "replay.h"

#include "game/hud/hud.h"
#include "game/scenery.h"
#include "platform/window.h"
#include "render/canvas.h"
#include "render/renderer.h"
#include "settings/settings.h"
#include "ui/screen.h"

#include <fmt/core.h>

#include <fstream>
#include <malloc.h>
#include <numeric>
#include <unistd.h>

namespace welkin::bench {
namespace {

/// The camera stops this often, so that the still one and the moving one see the same land.
constexpr int frames_between_stops = 2 * frames_per_second;
constexpr int frames_per_stop = 12;
constexpr int memory_reports = 12;

struct Memory {
    double resident;
    double allocated;
};

/// In MiB.
Memory memory_in_use() {
    constexpr double mebibyte = 1 << 20;
    double mapped_pages = 0;
    double resident_pages = 0;
    std::ifstream("/proc/self/statm") >> mapped_pages >> resident_pages;
    const struct mallinfo2 heap = mallinfo2();
    return {resident_pages * getpagesize() / mebibyte, static_cast<double>(heap.uordblks + heap.hblkhd) / mebibyte};
}

/// In milliseconds.
class FrameTimes {
public:
    template <typename Work>
    void time(Work work) {
        const auto start = std::chrono::steady_clock::now();
        const double cpu_start = platform::thread_cpu_seconds();
        work();
        cpu_.push_back(1000 * (platform::thread_cpu_seconds() - cpu_start));
        wall_.push_back(std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
    }

    void print(std::string_view camera) const {
        fmt::print("{:6} camera, {:5} frames: {}; main thread's CPU: {}\n", camera, wall_.size(), summary(wall_),
                   summary(cpu_));
    }

private:
    static std::string summary(std::vector<double> times) {
        std::ranges::sort(times);
        return fmt::format("mean {:5.2f}, p99 {:5.2f}, worst {:5.2f} ms",
                           std::reduce(times.begin(), times.end()) / static_cast<double>(times.size()),
                           times.at(times.size() * 99 / 100), times.back());
    }

    std::vector<double> wall_;
    std::vector<double> cpu_;
};

game::Options default_options() {
    game::Options options = settings::Settings().game_options(render::describe_driver());
    options.media_cache.clear();
    return options;
}

/// The client, hearing a recording.
class Playback {
public:
    Playback(const test::Recording& recording, Route route)
        : unheard_(recording.begin()), end_(recording.end()),
          flyer_(std::make_unique<test::Replayer>(due_), route, default_options()) {
        hear_next();
        while (!flyer_.play())
            flyer_.advance(0);
        screen_.emplace(*flyer_.play());
        hear_next();
        settle(0);
        flyer_.play()->hud().minimap().next_mode();
    }

    bool has_more() const { return unheard_ != end_; }
    /// Lets the packets up to the next mark arrive. They are copied, so that the recording's memory stays the same.
    void hear_next() {
        const auto mark = std::find(unheard_, end_, "");
        if (mark == end_)
            throw std::runtime_error("the recording is cut short");
        due_.insert(due_.end(), std::exchange(unheard_, mark + 1), mark);
    }

    /// False while there is nothing to show.
    bool draw(int progress) {
        const render::Frame* frame = flyer_.advance(progress);
        if (!frame)
            return false;
        canvas_.bind();
        renderer_.draw(*frame);
        screen_->draw(*frame, renderer_.counters(), 1.0 / frames_per_second);
        glFinish();
        return true;
    }

    /// Draws until all that has come is meshed.
    void settle(int progress) {
        while (!draw(progress) || !terrain().settled()) {
        }
    }

    void drop_all_blocks(int progress) {
        terrain().trim(0, glm::dvec3(1e6), 0);
        settle(progress);
    }

    game::Terrain& terrain() { return flyer_.play()->venue().scenery.terrain(); }

private:
    test::Recording::const_iterator unheard_;
    test::Recording::const_iterator end_;
    test::Recording due_;
    render::Canvas canvas_{viewport};
    render::Renderer renderer_;
    Flyer flyer_;
    std::optional<ui::Screen> screen_;
};

} // namespace

void replay(const test::Recording& recording, Route route) {
    malloc_trim(0);
    const Memory before = memory_in_use();
    const platform::Window window({.size = viewport, .offscreen = true});
    fmt::print("{}x{} on {}\n", viewport.x, viewport.y, render::describe_driver().name);
    Playback playback(recording, route);
    const auto frames = static_cast<int>(std::ranges::count(recording, "")) - 2;

    const auto report_memory = [&](std::string_view when) {
        const Memory now = memory_in_use();
        fmt::print("{:>6}  {:6}  {:12}  {:12.1f}  {:13.1f}\n", when, playback.terrain().map().block_count(),
                   playback.terrain().blocks_meshed(), now.resident - before.resident,
                   now.allocated - before.allocated);
    };

    FrameTimes moving;
    FrameTimes still;
    fmt::print("second  blocks  meshes built  resident MiB  allocated MiB\n");
    for (int progress = 0; playback.has_more(); ++progress) {
        playback.hear_next();
        moving.time([&] { playback.draw(progress); });
        if ((progress + 1) % frames_between_stops == 0) {
            playback.settle(progress);
            for (int frame = 0; frame < frames_per_stop; ++frame)
                still.time([&] { playback.draw(progress); });
        }
        if ((progress + 1) * memory_reports % frames < memory_reports)
            report_memory(std::to_string((progress + 1) / frames_per_second));
    }
    // Some land takes more memory than other land. What remains without any tells that from a leak.
    playback.drop_all_blocks(frames);
    report_memory("empty");
    moving.print("moving");
    still.print("still");
}

} // namespace welkin::bench
