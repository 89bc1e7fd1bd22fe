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

void LocalAnimation::update(entities::World& objects, const net::request::Keys& keys) {
    const entities::Object* self = objects.local_player();
    if (!self)
        return;
    const bool walks = (keys.forward != keys.backward || keys.left != keys.right) && !objects.local_vehicle();
    // A pose of the server's, such as sitting, lasts until the player starts or stops walking.
    overruled_ &= std::exchange(walked_, walks) == walks;
    const glm::vec2 frames = walks ? animations_.walk : animations_.idle;
    if (overruled_ || frames == glm::vec2(0))
        return;
    const float speed = walks && keys.sneak ? animations_.speed / 2 : animations_.speed;
    if (std::exchange(playing_, frames) != frames)
        objects.apply(self->id, net::object::PlayAnimation{frames, speed});
    objects.apply(self->id, net::object::AnimationSpeed{speed});
}

} // namespace welkin::game
