#include "game/sounds/sounds.h"

#include "entities/world.h"
#include "game/content.h"
#include "game/log.h"
#include "game/media_download.h"
#include "game/scenery.h"
#include "net/requests/sounds.h"
#include "sound/packet.h"

#include <glm/trigonometric.hpp>

namespace welkin::game {
namespace {

constexpr std::size_t max_sounds = 4096;
/// After this long, a sound whose file hasn't come is given up, unless it loops.
constexpr double max_delay_seconds = 120;

sound::Listener listener_at(const Viewpoint& viewpoint, const Controls& controls, const SoundOptions& options) {
    render::Camera camera = camera_at(viewpoint);
    const glm::vec3 forward = camera.forward();
    camera.pitch -= glm::radians(90.0F);
    const float volume = options.muted ? 0 : options.volume * (controls.focused ? 1 : options.unfocused_share);
    return {camera.position, forward, camera.forward(), volume, controls.paused};
}

} // namespace

Sounds::Sounds(Venue& venue) : venue_(venue), speaker_(venue.content.library) {}

void Sounds::play(const content::Sound& sound, std::optional<glm::vec3> position) {
    if (!sound.name.empty())
        begin({.group = sound.name, .gain = sound.gain, .pitch = sound.pitch, .fade = sound.fade, .position = position},
              {});
}

void Sounds::handle(const net::message::SoundStart& start) {
    try {
        sound::Order order = sound::read_order(start.body);
        if (const entities::Object* object = order.object ? venue_.objects.find(order.object) : nullptr)
            order.cue.position = object->position;
        begin(std::move(order.cue), {order.handle, order.object});
    } catch (const wire::FormatError& error) {
        venue_.problems.add(std::string("Ignored a sound: ") + error.what());
    }
}

void Sounds::handle(const net::message::SoundStop& stop) {
    if (const auto id = ids_by_handle_.find(stop.id); id != ids_by_handle_.end())
        cut_off(id->second);
}

void Sounds::handle(const net::message::SoundFade& fade) {
    const auto id = ids_by_handle_.find(fade.id);
    if (id == ids_by_handle_.end() || fade.gain_per_second == 0)
        return;
    if (std::optional<Delayed>& delayed = playing_.at(id->second).delayed; !delayed)
        speaker_.fade(id->second, fade.gain_per_second, fade.gain);
    else if (fade.gain > 0)
        delayed->cue.gain = fade.gain;
    else
        cut_off(id->second);
}

void Sounds::begin(sound::Cue cue, Playing playing) {
    const sound::Id id = ++last_id_;
    if (playing.handle)
        ids_by_handle_[*playing.handle] = id;
    Playing& kept = playing_[id] = std::move(playing);
    if (playing_.size() > max_sounds) {
        venue_.problems.add("Ignored a sound: " + std::to_string(max_sounds) + " are playing already");
        forget(id);
    } else if (std::optional<std::string> file = awaited_file(cue.group)) {
        kept.delayed = {std::move(cue), std::move(*file)};
    } else {
        speaker_.play(id, std::move(cue));
    }
}

std::optional<std::string> Sounds::awaited_file(std::string_view group) const {
    MediaDownload& download = *venue_.content.download;
    if (download.idle())
        return std::nullopt;
    const std::vector<std::string> files = sound::files_of_group(group);
    if (std::ranges::none_of(files, [&](const std::string& file) { return venue_.content.library->contains(file); }))
        for (const std::string& file : files)
            if (download.hurry(file))
                return file;
    return std::nullopt;
}

void Sounds::advance(double seconds, const Controls& controls, const Viewpoint& viewpoint) {
    speaker_.listen(listener_at(viewpoint, controls, venue_.options.sound));
    for (const sound::Id id : speaker_.take_ended())
        forget(id);
    for (auto next = playing_.begin(); next != playing_.end();) {
        auto& [id, playing] = *next++;
        keep_up(id, playing, seconds);
    }
    report_ended();
}

void Sounds::report_ended() {
    if (!ended_handles_.empty())
        venue_.transport.send(net::request::sounds_ended(std::exchange(ended_handles_, {})));
}

void Sounds::keep_up(sound::Id id, Playing& playing, double seconds) {
    if (std::optional<Delayed>& delayed = playing.delayed) {
        delayed->seconds += seconds;
        if (venue_.content.download->awaits(delayed->file)) {
            if (!delayed->cue.loop && delayed->seconds > max_delay_seconds)
                forget(id);
            return;
        }
        delayed->cue.late_seconds = static_cast<float>(delayed->seconds);
        speaker_.play(id, std::move(delayed->cue));
        delayed.reset();
    }
    if (const entities::Object* object = playing.object ? venue_.objects.find(playing.object) : nullptr)
        speaker_.move(id, object->position);
}

void Sounds::cut_off(sound::Id id) {
    speaker_.stop(id);
    forget(id);
}

void Sounds::forget(sound::Id id) {
    const auto entry = playing_.extract(id);
    if (!entry || !entry.mapped().handle)
        return;
    // The server may have given the handle to a later sound.
    const auto holder = ids_by_handle_.find(*entry.mapped().handle);
    if (holder == ids_by_handle_.end() || holder->second != id)
        return;
    ended_handles_.push_back(holder->first);
    ids_by_handle_.erase(holder);
    if (ended_handles_.size() == max_sounds)
        report_ended();
}

} // namespace welkin::game
