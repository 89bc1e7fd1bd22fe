#pragma once

#include "audio/speaker.h"
#include "content/common.h"
#include "game/controls.h"
#include "game/venue.h"

#include <map>

namespace welkin::net::message {
struct SoundStart;
struct SoundStop;
struct SoundFade;
} // namespace welkin::net::message

namespace welkin::game {

struct Viewpoint;

/// Plays the server's sounds and the player's own, and tells the server which of its have ended.
class Sounds {
public:
    explicit Sounds(Venue& venue);

    /// An empty or unknown name plays nothing.
    void play(const content::Sound& sound, std::optional<glm::vec3> position = {});

    void handle(const net::message::SoundStart& start);
    void handle(const net::message::SoundStop& stop);
    void handle(const net::message::SoundFade& fade);
    void advance(double seconds, const Controls& controls, const Viewpoint& viewpoint);

private:
    /// A sound whose file is still on its way.
    struct Delayed {
        sound::Cue cue;
        std::string file;
        double seconds = 0;
    };
    struct Playing {
        std::optional<std::int32_t> handle; ///< The server's, unless the sound is ephemeral.
        std::uint16_t object = 0;
        std::optional<Delayed> delayed;
    };

    void begin(sound::Cue cue, Playing playing);
    std::optional<std::string> awaited_file(std::string_view group) const;
    void keep_up(sound::Id id, Playing& playing, double seconds);
    void cut_off(sound::Id id);
    void forget(sound::Id id);
    void report_ended();

    Venue& venue_;
    audio::Speaker speaker_;
    sound::Id last_id_ = 0;
    std::map<sound::Id, Playing> playing_;
    std::map<std::int32_t, sound::Id> ids_by_handle_;
    std::vector<std::int32_t> ended_handles_;
};

} // namespace welkin::game
