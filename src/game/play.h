#pragma once

#include "game/camera_rig.h"
#include "game/entities/cast.h"
#include "game/entities/local_animation.h"
#include "game/hotbar.h"
#include "game/log.h"
#include "game/player.h"
#include "game/scenery.h"

#include <utility>

namespace welkin::game {

/// What the player asks for in one frame.
struct Controls {
    Keys keys;
    glm::vec2 turn{}; ///< In radians: left and down are positive.
    MoveModes modes;
    View view;
    glm::ivec2 viewport{};
    SlotChoice slot;
    bool next_camera = false;
};

/// Being in a server's world: takes its messages, moves the player and tells it where we are.
class Play {
public:
    /// Tells the server that we are ready.
    Play(Content content, std::string player_name, float position_interval, net::Transport& transport,
         const Options& options, platform::Workers& workers);

    /// Throws wire::FormatError.
    void take(net::Message& message);
    /// Null until the server has placed the player and told of the sky, so that no wrong picture is ever shown.
    const render::Frame* advance(double seconds, const Controls& controls);

    void say(std::string_view text);
    /// The lines that have arrived since the last call, as plain text.
    std::vector<std::string> take_chat() { return std::exchange(chat_, {}); }
    bool shows_chat() const { return hud_flags_ & net::message::HudFlags::chat; }

    bool has_privilege(std::string_view name) const;
    /// Nothing is being built, and no block has come for a while.
    bool settled() const;
    const Player& player() const { return player_; }
    const Content& content() const { return content_; }
    const entities::World& objects() const { return objects_; }
    /// Its name is empty for the bare hand.
    const content::ItemStack& wielded_item() const { return hotbar_.wielded(); }
    const Cast& cast() const { return cast_; }
    Scenery& scenery() { return scenery_; }

private:
    void handle(const net::message::Block& block);
    void handle(const net::message::NodeChange& change);
    void handle(const net::message::NodeRemoval& removal);
    void handle(const net::message::Time& time) { time_ = time; }
    void handle(const net::message::DayNightOverride& change) { day_night_ratio_ = change.ratio; }
    void handle(const net::message::Teleport& teleport);
    void handle(const net::message::Shift& shift) { player_.position += shift.offset; }
    void handle(const net::message::Push& push) { player_.velocity += push.velocity; }
    void handle(const net::message::Movement& movement) { player_.movement = movement; }
    void handle(net::message::Privileges& privileges) { privileges_ = std::move(privileges.names); }
    void handle(const net::message::ObjectRoster& roster);
    void handle(const net::message::ObjectCommands& commands);
    void handle(const net::message::Inventory& inventory) { hotbar_.inventory.update(inventory.text); }
    void handle(const net::message::HotbarLength& length) { hotbar_.set_length(length.slots); }
    void handle(const net::message::EyeOffsets& offsets) { rig_.offsets = offsets; }
    void handle(const net::message::CameraRestriction& restriction) { rig_.restrict_to(restriction.only_mode); }
    void handle(const net::message::LocalAnimations& animations) { local_animation_.take(animations); }
    void handle(const net::message::Death& death);
    void handle(const net::message::Chat& chat);
    void handle(const net::message::HudAdded& element) { scenery_.receive_hud_name(element.name); }
    void handle(const net::message::HudFlags& flags) { hud_flags_ = (hud_flags_ & ~flags.cleared) | flags.set; }
    void handle(const net::message::LegacySky& legacy);
    void handle(const net::message::Particles& particles);
    void handle(const net::message::ParticleSpawner& spawner);
    void handle(const net::message::ParticleSpawnerRemoval& removal);

    template <typename Decode>
    void obey(net::ObjectId id, Decode decode, std::string_view bytes);
    void move(double seconds, const Controls& controls, const MoveModes& modes);
    Viewpoint viewpoint(const Controls& controls, const MoveModes& modes) const;
    void report(const Controls& controls, const Viewpoint& viewpoint);
    SelfView self_view() const;
    bool first_picture_is_ready() const;

    Content content_;
    net::Transport& transport_;
    std::size_t block_limit_;
    double position_interval_;
    bool server_has_sky_mod_;

    Scenery scenery_;
    Player player_;
    entities::World objects_;
    Cast cast_;
    LocalAnimation local_animation_;
    CameraRig rig_;
    Hotbar hotbar_;
    ProblemLog problems_;
    std::vector<std::string> privileges_;
    net::message::Time time_{};
    std::optional<float> day_night_ratio_;
    std::vector<std::string> chat_;
    std::uint32_t hud_flags_ = ~0U;
    std::vector<glm::ivec3> unacknowledged_blocks_;

    bool placed_ = false;
    bool showing_ = false;
    double seconds_ = 0;
    double last_block_at_ = 0;
    double next_report_at_ = 0;
    double next_trim_at_ = 0;
};

} // namespace welkin::game
