#pragma once

#include "sound/cue.h"

#include <AL/alc.h>
#include <glm/vec2.hpp>

#include <memory>
#include <span>

namespace welkin::audio {

/// An OpenAL output. It and its Voices belong to the thread that opened it, which may have one at a time.
class Device {
public:
    /// The system's default output. Null, with nothing printed, if there is none.
    static std::unique_ptr<Device> open();
    /// An output that plays only into `render`.
    static std::unique_ptr<Device> open_loopback(int rate);

    ~Device();
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;

    /// False once it has been unplugged.
    bool connected() const;
    void place(const sound::Listener& listener);
    /// Mixes the next left and right samples of a loopback device.
    void render(std::span<glm::vec2> frames);

private:
    Device(ALCdevice* device, ALCcontext* context);
    static std::unique_ptr<Device> start(ALCdevice* device, const ALCint* attributes);

    ALCdevice* device_;
    ALCcontext* context_;
};

/// The world is left-handed, and OpenAL is not.
inline glm::vec3 to_openal(glm::vec3 vector) {
    return {vector.x, vector.y, -vector.z};
}

} // namespace welkin::audio
