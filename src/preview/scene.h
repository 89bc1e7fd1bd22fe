#pragma once

#include "game/scenery.h"

namespace welkin::preview {

/// What stands under the preview's sky.
class Scene {
public:
    virtual ~Scene() = default;

    virtual skyscape::Skyscape& sky() = 0;
    /// `seconds` have passed since the last call. A frame that has mesh updates must be drawn.
    virtual const render::Frame& advance(double seconds, const game::Viewpoint& viewpoint) = 0;
    /// Whether all that belongs in the last frame's view has been built.
    virtual bool settled() const { return true; }
};

/// Called again whenever textures or models change. The library has the sky's, and more may be added.
using SceneMaker = std::function<std::unique_ptr<Scene>(std::shared_ptr<media::Library>, const game::Options&)>;

/// Scenes of nothing but sky.
SceneMaker open_sky(platform::Workers& workers);

} // namespace welkin::preview
