#include "flyer.h"

#include "game/avatar/avatar.h"

#include <cmath>

namespace welkin::bench {
namespace {

net::message::Teleport pose_on(Route route, int progress) {
    const float seconds = static_cast<float>(progress) / frames_per_second;
    return {
        {0, 55, northing(route, seconds)}, 0.8F * std::sin(0.7F * seconds), 0.25F + 0.15F * std::sin(1.1F * seconds)};
}

} // namespace

float northing(Route route, float seconds) {
    return route == Route::flight ? 20 * seconds : 160 * std::floor(seconds / 2);
}

Flyer::Flyer(std::unique_ptr<net::Transport> transport, Route route, game::Options options)
    : route_(route), session_(std::move(transport), {"flyer"}, std::move(options), workers_) {
    session_.options().moving.modes = {.fly = true, .noclip = true};
    session_.options().sound.muted = true;
}

const render::Frame* Flyer::advance(int progress) {
    if (play() && play()->avatar().is_placed())
        play()->avatar().handle(pose_on(route_, progress));
    return session_.advance(1.0 / frames_per_second, {.viewport = viewport});
}

} // namespace welkin::bench
