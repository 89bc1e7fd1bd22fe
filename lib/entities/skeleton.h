#pragma once

#include "media/model.h"
#include "net/object_commands.h"

#include <memory>

namespace welkin::entities {

/// The animations and bone overrides of one object. They may come before its model, and outlast a change of model.
class Skeleton {
public:
    /// Of each. More are ignored.
    static constexpr std::size_t max_tracks = 64;
    static constexpr std::size_t max_overrides = 256;

    void set_model(std::shared_ptr<const media::Model> model);
    void take(net::object::PlayAnimation animation);
    void take(const net::object::AnimationSpeed& change);
    void take(const net::object::StopAnimation& stop);
    void take(net::object::BoneOverride change);
    void advance(float seconds);

    /// As media::pose gives them. They are worked out only when asked for, so what is out of sight costs little.
    std::span<const glm::mat4> skin();
    /// From a bone's space to the model's. Empty if there is no such bone.
    std::optional<glm::mat4> bone(std::string_view name);
    /// Whether a bone may be further out than the model's own animations take it.
    bool is_overridden() const { return !overrides_.empty(); }

private:
    struct Playback {
        net::object::PlayAnimation animation;
        double frame = 0;
        float age = 0;
        std::vector<media::Transform> blend_from;
    };
    struct Override {
        net::object::BoneOverride target;
        media::Transform from;
        float age = 0;
        int joint = -1;

        media::Transform now() const;
    };

    net::object::Track resolved(const net::object::Track& track) const;
    const media::Animation* keys_of(const Playback& playback) const;
    int joint_named(std::string_view name) const;
    void apply(const Playback& playback);
    void apply(const Override& change);
    void pose();

    std::shared_ptr<const media::Model> model_;
    std::vector<Playback> playing_; ///< By rising priority.
    std::vector<Override> overrides_;

    bool posed_ = false;
    // One for each joint.
    std::vector<media::Transform> animated_;
    std::vector<media::Transform> locals_;
    std::vector<bool> moved_;
    std::vector<glm::mat4> bones_;
    std::vector<glm::mat4> skin_;
};

} // namespace welkin::entities
