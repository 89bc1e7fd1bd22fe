#include "game/hud/minimap.h"

#include "game/log.h"
#include "game/scenery.h"
#include "game/venue.h"
#include "hud/minimap/cartographer.h"
#include "media/texture.h"
#include "net/messages.h"

namespace welkin::game {

using Kind = hud::MinimapMode::Kind;

Minimap::Minimap(const Venue& venue) : venue_(venue) {}

Minimap::~Minimap() = default;

void Minimap::set_modes(hud::MinimapModes modes) {
    // Games send the same modes again and again.
    if (modes.current() != mode())
        cartographer_.reset();
    modes_ = std::move(modes);
}

void Minimap::next_mode() {
    modes_.next();
    cartographer_.reset();
    obey_radar_flag();
}

void Minimap::obey_radar_flag() {
    if (mode().kind == Kind::radar && !(venue_.hud_flags & net::message::HudFlags::minimap_radar)) {
        modes_.leave_radar();
        cartographer_.reset();
    }
}

void Minimap::touch(glm::ivec3 block) {
    if (cartographer_)
        cartographer_->touch(block);
}

void Minimap::advance(double seconds) {
    seconds_ += seconds;
    obey_radar_flag();
}

const hud::Chart* Minimap::chart(glm::dvec3 player) {
    if (mode().kind == Kind::off || !venue_.options.hud.minimap)
        return nullptr;
    if (!cartographer_ || is_tall_ != venue_.options.hud.tall_minimap) {
        is_tall_ = venue_.options.hud.tall_minimap;
        media::Texture texture = media::build_texture(mode().texture, *venue_.content.library);
        for (const std::string& problem : texture.problems)
            venue_.problems.add(problem);
        cartographer_ = std::make_unique<hud::Cartographer>(venue_.scenery.terrain().map(), *venue_.content.appearance,
                                                            mode(), is_tall_, std::move(texture.image));
    }
    return &cartographer_->chart(player, seconds_);
}

} // namespace welkin::game
