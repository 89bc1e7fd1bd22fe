#pragma once

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

/// What a server says, in nodes, seconds and radians. A body that another module understands stays bytes.
namespace welkin::net::message {

struct Hello {
    int block_format;
    int protocol;
    bool has_account;
    bool has_legacy_account; ///< Stored as a hash, from before SRP.
    bool may_register;
};
struct LoginChallenge {
    std::string salt;
    std::string server_key;
};
struct LoginAccepted {
    float position_interval; ///< How often the server wants the player's position.
};
struct Denied {
    std::string reason;
};

struct NodeDefinitions {
    std::string bytes;
};
struct ItemDefinitions {
    std::string bytes;
};
struct MediaList {
    struct Entry {
        std::string name;
        std::string sha1;
    };
    std::vector<Entry> entries;
};
struct MediaFiles {
    struct File {
        std::string name;
        std::string bytes;
    };
    std::vector<File> files;
};

struct Block {
    glm::ivec3 position;
    std::string compressed;
};
struct NodeChange {
    glm::ivec3 position;
    std::uint16_t content;
    std::uint8_t param1;
    std::uint8_t param2;
};
struct NodeRemoval {
    glm::ivec3 position;
};
struct Time {
    double time_of_day; ///< 0..1
    double days_per_second;
};
struct DayNightOverride {
    std::optional<float> ratio;
};

struct Teleport {
    glm::vec3 position;
    float yaw;
    float pitch;
};
struct Shift {
    glm::vec3 offset;
};
struct Push {
    glm::vec3 velocity;
};
struct Privileges {
    std::vector<std::string> names;
};
/// The game's movement_* settings, as written there.
struct Movement {
    float acceleration_default;
    float acceleration_air;
    float acceleration_fast;
    float speed_walk;
    float speed_crouch;
    float speed_fast;
    float speed_climb;
    float speed_jump;
    float liquid_fluidity;
    float liquid_fluidity_smooth;
    float liquid_sink;
    float gravity;
};

/// Objects that came into range or left it.
struct ObjectRoster {
    struct Arrival {
        std::uint16_t id;
        std::string player_name; ///< Empty for an entity.
        std::string placement;   ///< For decode_object_placement.
        int health;
        std::vector<std::string> commands;
    };
    std::vector<std::uint16_t> removed;
    std::vector<Arrival> added;
};
struct ObjectCommands {
    struct Entry {
        std::uint16_t id;
        std::string command; ///< For decode_object_command.
    };
    std::vector<Entry> entries;
};

/// The player's own, for content::Inventory.
struct Inventory {
    std::string text;
};
struct HotbarLength {
    int slots;
};
/// In the order of game::CameraMode.
struct EyeOffsets {
    std::array<glm::vec3, 3> by_mode;
};
struct CameraRestriction {
    std::optional<int> only_mode; ///< In the same order.
};
/// The frames that the player's own model plays without waiting for the server. Both 0 where there are none.
struct LocalAnimations {
    glm::vec2 idle;
    glm::vec2 walk;
    glm::vec2 dig;
    glm::vec2 walk_and_dig;
    float speed;
};

struct Particles {
    std::vector<std::string> bodies;
};
struct ParticleSpawner {
    std::string body;
    int protocol;
};
struct ParticleSpawnerRemoval {
    std::uint32_t id;
};

/// The player is dead, and stays so until the server gets request::respawn.
struct Death {
    bool by_form; ///< How the server asked, and so how it wants the answer.
};

struct Chat {
    std::string text;
};
struct HudAdded {
    std::string name;
};
struct HudFlags {
    static constexpr std::uint32_t wielded_item = 1U << 3;
    static constexpr std::uint32_t chat = 1U << 8;
    std::uint32_t set;
    std::uint32_t cleared; ///< Before `set` applies.
};
struct LegacySky {
    enum class Part { sky, sun, moon, stars, clouds } part;
    std::string body;
};

/// A packet that Welkin has no use for.
struct Unused {};

} // namespace welkin::net::message

namespace welkin::net {

using Message =
    std::variant<message::Unused, message::Hello, message::LoginChallenge, message::LoginAccepted, message::Denied,
                 message::NodeDefinitions, message::ItemDefinitions, message::MediaList, message::MediaFiles,
                 message::Block, message::NodeChange, message::NodeRemoval, message::Time, message::DayNightOverride,
                 message::Teleport, message::Shift, message::Push, message::Privileges, message::Movement,
                 message::ObjectRoster, message::ObjectCommands, message::Inventory, message::HotbarLength,
                 message::EyeOffsets, message::CameraRestriction, message::LocalAnimations, message::Chat,
                 message::HudAdded, message::HudFlags, message::LegacySky, message::Particles, message::ParticleSpawner,
                 message::ParticleSpawnerRemoval, message::Death>;

/// Throws wire::FormatError, naming the packet.
Message decode(std::string_view packet, int protocol);

} // namespace welkin::net
