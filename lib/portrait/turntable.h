#pragma once

#include "entities/looks/look.h"

namespace welkin::portrait {

/// How a model is seen.
struct Pose {
    /// Of the camera, in degrees, as in a form's `model[]`. At zero it looks north; a negative x raises it.
    glm::vec2 rotation{};
    /// Of the model's first animation.
    float frame = 0;

    bool operator==(const Pose&) const = default;
};

/// A model in front of a camera that circles it, at a distance from which it fills the picture.
class Turntable {
public:
    /// In degrees. The camera stops there.
    static constexpr float max_tilt = 60;

    explicit Turntable(entities::Look look);

    /// Unlit, on a clear background. Thread-safe.
    media::Image picture(glm::ivec2 size, const Pose& pose) const;
    /// 0 if it isn't animated.
    float last_frame() const;
    const entities::Look& look() const { return look_; }

private:
    entities::Look look_;
    // Of the box around its rest pose.
    glm::vec3 center_{};
    glm::vec3 extent_{};
};

} // namespace welkin::portrait
