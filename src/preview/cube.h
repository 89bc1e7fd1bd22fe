#pragma once

#include "media/image.h"
#include "render/camera.h"

#include <array>

namespace welkin::preview {

/// Sees one face of a skybox: +Y, -Y, +X, -X, -Z or +Z. A `half_width` above 1 reaches past its edges.
render::Camera face_camera(std::size_t face, glm::dvec3 position, int side, float half_width);

/// The equirectangular picture of what those cameras saw, with `yaw` in the middle.
media::Image unwrap(const std::array<media::Image, 6>& faces, float half_width, float yaw, glm::ivec2 size);

} // namespace welkin::preview
