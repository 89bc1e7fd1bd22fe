#include "audio/mixer.h"
#include "media/library.h"
#include "testsound/tones.h"

#include <benchmark/benchmark.h>

namespace welkin::audio {
namespace {

constexpr int rate = 44100;

std::shared_ptr<const media::Library> library() {
    static const auto files = [] {
        auto made = std::make_shared<media::Library>();
        made->add("step.ogg", test::ogg_file({{400, 0.3}}, 1, rate));
        made->add("music.ogg", test::ogg_file({{400, 10}}, 2, rate));
        return made;
    }();
    return files;
}

/// From the order to the first samples being queued.
void start(benchmark::State& state, const char* group, std::size_t budget) {
    const std::unique_ptr<Device> device = Device::open_loopback(rate);
    sound::Bank bank(library(), budget);
    Mixer mixer(bank);
    for (auto _ : state) {
        mixer.play(1, {group});
        mixer.output(device.get());
        mixer.stop(1);
        mixer.take_ended();
    }
}
BENCHMARK_CAPTURE(start, short_kept, "step", sound::Bank::default_budget);
BENCHMARK_CAPTURE(start, short_decoded, "step", 0);
BENCHMARK_CAPTURE(start, streamed, "music", sound::Bank::default_budget);

/// With OpenAL's own mixing.
void play_a_second(benchmark::State& state, const char* group) {
    constexpr int ticks = 70;
    const std::unique_ptr<Device> device = Device::open_loopback(rate);
    sound::Bank bank(library());
    Mixer mixer(bank);
    for (int id = 0; id < state.range(); ++id)
        mixer.play(id, {.group = group, .loop = true, .position = {{id, 0, 5}}});
    std::vector<glm::vec2> frames(rate / ticks);
    for (auto _ : state) {
        for (int tick = 0; tick < ticks; ++tick) {
            mixer.output(device.get());
            device->render(frames);
            mixer.advance(1.0 / ticks);
        }
    }
}
BENCHMARK_CAPTURE(play_a_second, short, "step")->Arg(8)->Arg(128)->Arg(4096);
BENCHMARK_CAPTURE(play_a_second, streamed, "music")->Arg(1)->Arg(16);

} // namespace
} // namespace welkin::audio
