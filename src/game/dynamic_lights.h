#pragma once

#include "game/content.h"
#include "game/terrain.h"
#include "lights/lamps.h"
#include "lights/tracker.h"

namespace welkin::game {

/// Light from things that move, and the colours of placed lamps. It never changes the map or a mesh.
class DynamicLights {
public:
    DynamicLights(const Content& content, Terrain& terrain, lights::Quality quality);

    /// Takes up the terrain's light curve too.
    void start_afresh(lights::Quality quality);
    lights::Quality quality() const { return quality_; }

    /// A record of a sky packet. A bad one costs a log line.
    void receive(std::uint8_t type, std::string_view body);
    const lights::Registry& registry() const { return registry_; }
    /// Neither the player nor the server has turned them off.
    bool enabled() const { return quality_ != lights::Quality::off && !registry_.forbidden; }
    /// What an item gives when held or dropped. Its level is 0 for most.
    lights::Glow glow_of(std::string_view item_name) const;

    /// Everything that glows, apart from placed lamps. They stay until the next call.
    void set_sources(std::vector<lights::Source> sources) { moving_ = std::move(sources); }
    /// Gives the frame its lights, by its camera and range.
    void advance(double seconds, render::Frame& frame);

private:
    bool is_put_out(const lights::Source& source) const;

    std::shared_ptr<const content::ItemTable> items_;
    Terrain& terrain_;
    lights::Quality quality_;
    lights::Registry registry_;
    lights::Lamps lamps_;
    lights::Tracker tracker_;
    std::vector<lights::Source> moving_;
    std::vector<lights::Source> shining_;
    bool has_warned_ = false;
};

} // namespace welkin::game
