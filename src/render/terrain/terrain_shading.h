#pragma once

#include "render/frame.h"
#include "render/gl/program.h"

#include <map>

namespace welkin::render {

/// Picks the smallest variant of the terrain shader that a draw needs, since on software GL a branch skips nothing.
class TerrainShading {
public:
    /// Makes the variant current, with the frame's uniforms.
    void use(const Frame& frame, const glm::mat4& clip_from_relative, mesh::Pass pass, bool fogged);

private:
    std::map<std::vector<std::string_view>, gl::Program> variants_;
};

} // namespace welkin::render
