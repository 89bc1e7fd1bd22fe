#pragma once

#include "render/sky/sky_frame.h"
#include "sky/conditions.h"
#include "sky/legacy.h"
#include "skyscape/layer_filter.h"
#include "skyscape/options.h"

#include <functional>
#include <memory>
#include <string_view>

namespace welkin::media {
class Library;
}
namespace welkin::platform {
class Workers;
}

namespace welkin::skyscape {

/// One player's sky: takes what the server says about it, and describes each frame of it.
/// Bad data from the server costs a log line, and never throws.
class Skyscape {
public:
    /// The library must already hold the server's media and client/textures.
    Skyscape(std::shared_ptr<const media::Library> library, platform::Workers& workers, const Options& options = {});
    ~Skyscape();

    /// Returns whether the HUD element of this name carried part of a sky packet, and so is not for the HUD.
    /// The packet's records that are not about the sky go to `take_other`.
    bool receive_hud_name(std::string_view name,
                          const std::function<void(std::uint8_t type, std::string_view body)>& take_other = {});
    /// Whether the mod has answered the hello.
    bool has_snapshot() const;

    void receive_legacy(sky::LegacyPacket kind, std::string_view body);
    const sky::LegacyState& legacy() const;

    /// Whether a change is waiting for its textures or model. Until they are built, the layer keeps its old look.
    bool loading() const;
    /// `seconds` is the time since the last call. The frame is overwritten by the next one.
    const render::SkyFrame& advance(double seconds, const sky::Inputs& inputs);
    /// Of the tops of the clouds of set_clouds, in the last frame.
    glm::vec4 cloud_color() const;

    /// For a host with no server, in place of the mod's clock packets.
    void set_clock(const sky::ServerClock& clock);
    /// Time has jumped, so the next frame eases nothing.
    void cut();

    /// The last frame's layers from back to front, filtered out or not. Valid until the next frame.
    std::span<const sky::Appearance> layers() const;
    const sky::Readings& readings() const;
    LayerFilter& filter();

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace welkin::skyscape
