#pragma once

#include "preview/show.h"
#include "render/canvas.h"
#include "render/renderer.h"

#include <array>

namespace welkin::preview {

/// Takes pictures of a show, with no window. Needs a current GL context for as long as it lives.
class Photographer {
public:
    /// Each picture is of the show `seconds` after a restart. With none, it is taken when the script's fades and
    /// timers have ended, or after a minute of the show's time.
    Photographer(Show& show, std::optional<double> seconds) : show_(show), seconds_(seconds) {}

    media::Image picture(glm::ivec2 size);
    /// A labelled picture of each hour, in rows of six.
    media::Image contact_sheet(glm::ivec2 cell_size);
    /// Equirectangular, and centred on the moment's yaw.
    media::Image panorama(glm::ivec2 size);
    /// In the order and orientation that set_sky takes.
    std::array<media::Image, 6> skybox(int side);

private:
    const render::Frame& run(glm::ivec2 size);
    const render::Frame& advance(double seconds);
    std::array<media::Image, 6> faces(int side, float half_width);

    Show& show_;
    std::optional<double> seconds_;
    render::Renderer renderer_;
    std::optional<render::Canvas> canvas_;
};

} // namespace welkin::preview
