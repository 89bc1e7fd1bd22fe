#include "game/avatar/lens.h"

#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>

namespace welkin::game {

void Lens::take(const net::message::FieldOfView& field) {
    server_ = field;
    transition_from_ = degrees_;
    transition_left_ = field.transition_seconds;
}

void Lens::advance(double seconds, float own, bool wants_zoom) {
    float wanted = wants_zoom && can_zoom() ? zoom : own;
    if (server_.value > 0)
        wanted = server_.is_factor ? own * server_.value : server_.value;
    degrees_ = std::clamp(wanted, 1.0F, 160.0F);
    transition_left_ -= seconds;
    if (transition_left_ > 0)
        degrees_ += (transition_from_ - degrees_) * static_cast<float>(transition_left_ / server_.transition_seconds);
}

float Lens::turn_scale() const {
    return std::tan(glm::radians(degrees_ / 2)) / std::tan(glm::radians(36.0F));
}

float range_scale(float widest_fov) {
    // Servers go by the same angle when they send blocks.
    constexpr float zoomed_below = 0.8875F;
    return widest_fov < zoomed_below ? std::cbrt((1 - std::cos(zoomed_below)) / (1 - std::cos(widest_fov / 2))) : 1;
}

} // namespace welkin::game
