#include "entities/skeleton.h"

#include <glm/gtc/quaternion.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace welkin::entities {
namespace {

namespace object = net::object;

constexpr float highest_frame = 1e9F;

float progress(float age, float seconds) {
    return age < seconds ? age / seconds : 1;
}

} // namespace

media::Transform Skeleton::Override::now() const {
    return {glm::mix(from.translation, target.position.value, progress(age, target.position.seconds)),
            glm::slerp(from.rotation, glm::quat(target.rotation.value), progress(age, target.rotation.seconds)),
            glm::mix(from.scale, target.scale.value, progress(age, target.scale.seconds))};
}

object::Track Skeleton::resolved(const object::Track& track) const {
    if (const auto* name = std::get_if<std::string>(&track); name && model_)
        for (int index = 0; index < std::ssize(model_->animations); ++index)
            if (model_->animations[index].name == *name)
                return index;
    return track;
}

const media::Animation* Skeleton::keys_of(const Playback& playback) const {
    const int* index = std::get_if<int>(&playback.animation.track);
    return model_ && index && *index < std::ssize(model_->animations) ? &model_->animations[*index] : nullptr;
}

int Skeleton::joint_named(std::string_view name) const {
    for (int joint = 0; model_ && joint < std::ssize(model_->joints); ++joint)
        if (model_->joints[joint].name == name)
            return joint;
    return -1;
}

void Skeleton::set_model(std::shared_ptr<const media::Model> model) {
    if (model == model_)
        return;
    model_ = std::move(model);
    posed_ = false;
    animated_.clear();
    for (Playback& playback : playing_) {
        playback.animation.track = resolved(playback.animation.track);
        playback.blend_from.clear();
    }
    for (Override& change : overrides_)
        change.joint = joint_named(change.target.bone);
}

void Skeleton::take(object::PlayAnimation animation) {
    animation.track = resolved(animation.track);
    take(object::StopAnimation{animation.track});
    if (playing_.size() == max_tracks)
        return;
    const glm::vec2 ends = glm::clamp(animation.frames, 0.0F, highest_frame);
    animation.frames = {std::min(ends.x, ends.y), std::max(ends.x, ends.y)};
    Playback playback{animation, animation.start.value_or(animation.frames[animation.speed < 0])};
    playback.frame = std::clamp<double>(playback.frame, animation.frames.x, animation.frames.y);
    if (animation.blend_seconds > 0)
        playback.blend_from = animated_;
    const auto priority = [](const Playback& other) { return other.animation.priority; };
    playing_.insert(std::ranges::upper_bound(playing_, animation.priority, {}, priority), std::move(playback));
}

void Skeleton::take(const object::AnimationSpeed& change) {
    for (Playback& playback : playing_)
        if (playback.animation.track == resolved(change.track))
            playback.animation.speed = change.speed;
}

void Skeleton::take(const object::StopAnimation& stop) {
    std::erase_if(playing_, [&](const Playback& playback) { return playback.animation.track == resolved(stop.track); });
    posed_ = false;
}

void Skeleton::take(object::BoneOverride change) {
    posed_ = false;
    for (Override& existing : overrides_)
        if (existing.target.bone == change.bone) {
            existing = {std::move(change), existing.now(), 0, existing.joint};
            return;
        }
    const int joint = joint_named(change.bone);
    if (overrides_.size() < max_overrides)
        overrides_.push_back({std::move(change), {}, 0, joint});
}

void Skeleton::advance(float seconds) {
    for (Playback& playback : playing_) {
        const media::Animation* keys = keys_of(playback);
        if (!keys)
            continue;
        const object::PlayAnimation& animation = playback.animation;
        const glm::dvec2 ends = glm::min(animation.frames, keys->last_frame);
        double frame = std::clamp(playback.frame, ends.x, ends.y) + double{animation.speed} * seconds;
        if (animation.loops && ends.x < ends.y && (frame < ends.x || frame > ends.y))
            frame = ends.x + glm::mod(frame - ends.x, ends.y - ends.x);
        frame = std::clamp(frame, ends.x, ends.y);
        posed_ &= frame == playback.frame && playback.age >= animation.blend_seconds;
        playback.frame = frame;
        playback.age += seconds;
    }
    for (Override& change : overrides_) {
        const object::BoneOverride& target = change.target;
        posed_ &= change.age >= std::max({target.position.seconds, target.rotation.seconds, target.scale.seconds});
        change.age += seconds;
    }
}

void Skeleton::apply(const Playback& playback) {
    const media::Animation* animation = keys_of(playback);
    if (!animation)
        return;
    const float blend = playback.blend_from.empty() ? 1 : progress(playback.age, playback.animation.blend_seconds);
    for (const media::JointKeys& keys : animation->joints) {
        media::Transform& local = animated_[keys.joint];
        local = media::sample(keys, static_cast<float>(playback.frame), local);
        moved_[keys.joint] = true;
        if (blend < 1) {
            const media::Transform& from = playback.blend_from[keys.joint];
            local = {glm::mix(from.translation, local.translation, blend),
                     glm::slerp(from.rotation, local.rotation, blend), glm::mix(from.scale, local.scale, blend)};
        }
    }
}

void Skeleton::apply(const Override& change) {
    if (change.joint < 0)
        return;
    const media::Transform now = change.now();
    media::Transform& local = locals_[change.joint];
    local = {change.target.position.absolute ? now.translation : local.translation + now.translation,
             change.target.rotation.absolute ? now.rotation : local.rotation * now.rotation,
             change.target.scale.absolute ? now.scale : local.scale * now.scale};
    moved_[change.joint] = true;
}

void Skeleton::pose() {
    if (std::exchange(posed_, true))
        return;
    const std::span<const media::Joint> joints = model_->joints;
    animated_.clear();
    for (const media::Joint& joint : joints)
        animated_.push_back(joint.rest);
    moved_.assign(joints.size(), false);
    for (const Playback& playback : playing_)
        apply(playback);
    locals_ = animated_;
    for (const Override& change : overrides_)
        apply(change);

    bones_.resize(joints.size());
    skin_.resize(joints.size());
    for (std::size_t index = 0; index < joints.size(); ++index) {
        const media::Joint& joint = joints[index];
        const glm::mat4 local = joint.rest_matrix && !moved_[index] ? *joint.rest_matrix : locals_[index].matrix();
        bones_[index] = joint.parent < 0 ? local : bones_[joint.parent] * local;
        skin_[index] = bones_[index] * joint.inverse_bind;
    }
}

std::span<const glm::mat4> Skeleton::skin() {
    if (!model_)
        return {};
    pose();
    return skin_;
}

std::optional<glm::mat4> Skeleton::bone(std::string_view name) {
    const int joint = name.empty() ? -1 : joint_named(name);
    if (joint < 0)
        return std::nullopt;
    pose();
    return bones_[joint];
}

} // namespace welkin::entities
