#include "audio/device.h"

#define AL_ALEXT_PROTOTYPES
#include <AL/al.h>
#include <AL/alext.h>
extern "C" { // Which it leaves out around snd_lib_error_set_local.
#include <alsa/asoundlib.h>
}

#include <array>
#include <cstdlib>

namespace welkin::audio {
namespace {

/// OpenAL Soft prints its errors unless the environment says not to, which is safe to change only before threads start.
[[gnu::constructor]] void silence_openal() {
    setenv("ALSOFT_LOGLEVEL", "0", 0);
}

} // namespace

std::unique_ptr<Device> Device::open() {
    // ALSA prints a dozen lines where there is no sound card.
    snd_lib_error_set_local([](auto...) {});
    return start(alcOpenDevice(nullptr), nullptr);
}

std::unique_ptr<Device> Device::open_loopback(int rate) {
    const std::array attributes{
        ALC_FORMAT_CHANNELS_SOFT, ALC_STEREO_SOFT, ALC_FORMAT_TYPE_SOFT, ALC_FLOAT_SOFT, ALC_FREQUENCY, rate, 0};
    return start(alcLoopbackOpenDeviceSOFT(nullptr), attributes.data());
}

std::unique_ptr<Device> Device::start(ALCdevice* device, const ALCint* attributes) {
    if (device == nullptr)
        return nullptr;
    if (ALCcontext* context = alcCreateContext(device, attributes))
        return std::unique_ptr<Device>(new Device(device, context));
    alcCloseDevice(device);
    return nullptr;
}

Device::Device(ALCdevice* device, ALCcontext* context) : device_(device), context_(context) {
    alcSetThreadContext(context_);
    alDistanceModel(AL_INVERSE_DISTANCE_CLAMPED);
}

Device::~Device() {
    alcSetThreadContext(nullptr);
    alcDestroyContext(context_);
    alcCloseDevice(device_);
}

bool Device::connected() const {
    ALCint connected = ALC_TRUE;
    alcGetIntegerv(device_, ALC_CONNECTED, 1, &connected);
    return connected != ALC_FALSE;
}

void Device::place(const sound::Listener& listener) {
    const glm::vec3 position = to_openal(listener.position);
    const std::array orientation{to_openal(listener.forward), to_openal(listener.up)};
    alListenerfv(AL_POSITION, &position.x);
    alListenerfv(AL_ORIENTATION, &orientation[0].x);
    alListenerf(AL_GAIN, listener.volume);
}

void Device::render(std::span<glm::vec2> frames) {
    alcRenderSamplesSOFT(device_, frames.data(), static_cast<ALCsizei>(frames.size()));
}

} // namespace welkin::audio
