#pragma once

#include "content/node_table.h"
#include "net/messages.h"
#include "world/map.h"

namespace welkin::game {

struct Viewpoint;

enum class CameraMode { first_person, behind, in_front };

/// Where the camera is, beside the player's head.
class CameraRig {
public:
    /// To the next mode, unless the server allows only one.
    void cycle();
    void restrict_to(std::optional<int> only_mode);
    CameraMode mode() const { return mode_; }

    /// The eye, moved by this mode's offset.
    glm::dvec3 head(glm::dvec3 eye, float yaw) const;
    /// Takes a view from the head to the camera's place, short of any wall. Only a view from within the head sways.
    void apply(Viewpoint& viewpoint, glm::dvec2 sway, const world::Map& map, const content::NodeTable& nodes) const;

    net::message::EyeOffsets offsets{};

private:
    CameraMode mode_ = CameraMode::first_person;
    bool restricted_ = false;
};

} // namespace welkin::game
