#pragma once

#include "net/messages.h"

namespace welkin::game {

/// The field of view, in degrees: the server's if it has set one, else the zoom's, else the player's own.
class Lens {
public:
    void take(const net::message::FieldOfView& field);
    void advance(double seconds, float own, bool wants_zoom);

    float degrees() const { return degrees_; }
    bool can_zoom() const { return zoom > 0.001F && server_.value <= 0; }
    /// The factor on the mouse, which keeps the picture's speed on the screen the same.
    float turn_scale() const;

    float zoom = 0; ///< The player's zoom_fov.

private:
    net::message::FieldOfView server_{};
    float degrees_ = 72;
    float transition_from_ = 0;
    double transition_left_ = 0;
};

/// The factor on the viewing range for a view this wide, in radians. A narrow one sees as many blocks, further off.
float range_scale(float widest_fov);

} // namespace welkin::game
