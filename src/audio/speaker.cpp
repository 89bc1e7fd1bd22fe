#include "audio/speaker.h"

#include "audio/mixer.h"

#include <spdlog/spdlog.h>

#include <condition_variable>
#include <functional>
#include <thread>
#include <utility>

namespace welkin::audio {
namespace {

using Clock = std::chrono::steady_clock;
using Command = std::function<void(Mixer&)>;

/// Often enough for smooth fades and movement.
constexpr std::chrono::milliseconds tick{15};

} // namespace

class Speaker::Thread {
public:
    explicit Thread(std::shared_ptr<const media::Library> library)
        : bank_(std::move(library)), thread_([this](const std::stop_token& stop) { run(stop); }) {}

    /// What isn't urgent waits for the next tick, so that fast frames don't wake the thread.
    void post(Command command, bool urgent) {
        const std::scoped_lock lock(mutex_);
        commands_.push_back(std::move(command));
        if (urgent)
            wake();
    }

    void listen(const sound::Listener& listener) {
        const std::scoped_lock lock(mutex_);
        if (listener.volume != listener_.volume)
            wake();
        listener_ = listener;
    }

    std::vector<sound::Id> take_ended() {
        const std::scoped_lock lock(mutex_);
        return std::exchange(ended_, {});
    }

private:
    void wake() {
        woken_ = true;
        alarm_.notify_one();
    }

    void run(const std::stop_token& stop) {
        std::unique_ptr<Device> device;
        Mixer mixer(bank_);
        bool wants_device = true;
        for (Clock::time_point last = Clock::now(); !stop.stop_requested();) {
            const auto [commands, listener] = wait_for_work(mixer, stop);
            if (device && !device->connected()) {
                mixer.output(nullptr);
                device.reset();
                wants_device = true;
            }
            if (listener.volume > 0 && std::exchange(wants_device, false) && !(device = Device::open()))
                spdlog::info("There is no audio device, so there will be no sound");

            const Clock::time_point now = Clock::now();
            mixer.advance(std::chrono::duration<double>(now - std::exchange(last, now)).count());
            mixer.listen(listener);
            for (const Command& command : commands)
                command(mixer);
            mixer.output(device.get());
            for (const std::string& problem : bank_.take_problems())
                spdlog::warn("{}", problem);
        }
    }

    std::pair<std::vector<Command>, sound::Listener> wait_for_work(Mixer& mixer, const std::stop_token& stop) {
        std::unique_lock lock(mutex_);
        std::ranges::copy(mixer.take_ended(), std::back_inserter(ended_));
        alarm_.wait_for(lock, stop, mixer.idle() ? std::chrono::hours(1) : tick, [this] { return woken_; });
        woken_ = false;
        return {std::exchange(commands_, {}), listener_};
    }

    sound::Bank bank_; ///< Used by the thread alone.

    std::mutex mutex_;
    std::condition_variable_any alarm_;
    bool woken_ = false;
    std::vector<Command> commands_;
    sound::Listener listener_{.volume = 0};
    std::vector<sound::Id> ended_;

    std::jthread thread_;
};

Speaker::Speaker(std::shared_ptr<const media::Library> library)
    : thread_(std::make_unique<Thread>(std::move(library))) {}

Speaker::~Speaker() = default;

void Speaker::play(sound::Id id, sound::Cue cue) {
    thread_->post([id, cue = std::move(cue)](Mixer& mixer) { mixer.play(id, cue); }, true);
}

void Speaker::stop(sound::Id id) {
    thread_->post([id](Mixer& mixer) { mixer.stop(id); }, true);
}

void Speaker::fade(sound::Id id, float step, float gain) {
    thread_->post([=](Mixer& mixer) { mixer.fade(id, step, gain); }, false);
}

void Speaker::move(sound::Id id, glm::vec3 position) {
    thread_->post([=](Mixer& mixer) { mixer.move(id, position); }, false);
}

void Speaker::listen(const sound::Listener& listener) {
    thread_->listen(listener);
}

std::vector<sound::Id> Speaker::take_ended() {
    return thread_->take_ended();
}

} // namespace welkin::audio
