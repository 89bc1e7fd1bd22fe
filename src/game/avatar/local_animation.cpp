#include "game/avatar/local_animation.h"

#include <utility>

namespace welkin::game {

bool LocalAnimation::take_from_server(const net::object::PlayAnimation& animation) {
    if (animation.track != net::object::Track(0))
        return true;
    const auto& [idle, walk, dig, walk_and_dig, speed] = animations_;
    const glm::vec2 frames = animation.frames;
    const bool is_ours = frames == idle || frames == walk || frames == dig || frames == walk_and_dig;
    overruled_ = !is_ours || frames == glm::vec2(0);
    if (overruled_)
        playing_.reset();
    return overruled_;
}

void LocalAnimation::update(entities::World& objects, const net::request::Keys& keys, bool hurries) {
    const entities::Object* self = objects.local_player();
    if (!self)
        return;
    const bool rides = objects.local_vehicle();
    const bool walks = !rides && keys.heading() != glm::ivec2(0);
    const bool digs = !rides && (keys.dig || keys.place);
    const auto& [idle, walk, dig, walk_and_dig, usual_speed] = animations_;
    const glm::vec2 frames = walks ? (digs ? walk_and_dig : walk) : (digs ? dig : idle);
    // A pose of the server's, such as sitting, lasts until the player does something else.
    overruled_ &= std::exchange(wanted_, frames) == frames || rides;
    if (overruled_ || frames == glm::vec2(0))
        return;
    const float speed = usual_speed * (hurries && (walks || digs) ? 1.5F : 1) * (walks && keys.sneak ? 0.5F : 1);
    if (std::exchange(playing_, frames) != frames)
        objects.apply(self->id, net::object::PlayAnimation{frames, speed});
    objects.apply(self->id, net::object::AnimationSpeed{speed});
}

} // namespace welkin::game
