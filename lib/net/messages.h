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
/// The answer to a login within a session, which must come before a change of password.
struct ReloginAnswer {
    bool accepted;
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
    std::string mirrors; ///< Base URLs, joined by commas.
};
struct MediaPush {
    std::string sha1;
    std::string name;
    bool flag; ///< Old servers mean "ephemeral" by it, and new ones "cache it".
    std::uint32_t token;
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
    bool keeps_metadata;
};
struct NodeMetadata {
    std::string compressed;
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

struct Lighting {
    std::string body;
};

struct Health {
    int points;
    bool shows_damage;
};
struct Breath {
    int points;
};
struct FieldOfView {
    float value; ///< In degrees, or a factor. 0 for the player's own.
    bool is_factor;
    float transition_seconds;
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
        std::string entity_name;
        std::string placement; ///< For decode_object_placement.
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
struct DetachedInventory {
    std::string name;
    std::optional<std::string> text; ///< Empty to remove it.
};
struct HotbarImage {
    bool of_selection;
    std::string texture;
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

struct SoundStart {
    std::string body;
};
struct SoundStop {
    std::int32_t id;
};
struct SoundFade {
    std::int32_t id;
    float gain_per_second;
    float gain;
};

struct ShownForm {
    std::string text; ///< Empty to close the form.
    std::string name;
};
struct InventoryForm {
    std::string text;
};
struct FormPrepend {
    std::string text;
};
/// Before protocol 46. Later servers show a form instead.
struct DeathScreen {};

struct PlayerList {
    enum class Change { replace, add, remove } change;
    std::vector<std::string> names;
};
struct Chat {
    std::string text;
};
struct HudAdded {
    std::string name; ///< Sky packets travel in it.
    std::string body; ///< All of the packet, the name included.
};
struct HudChanged {
    std::string body;
};
struct HudRemoved {
    std::uint32_t id;
};
struct MinimapModes {
    std::string body;
};
struct HudFlags {
    static constexpr std::uint32_t hotbar = 1U << 0;
    static constexpr std::uint32_t crosshair = 1U << 2;
    static constexpr std::uint32_t wielded_item = 1U << 3;
    static constexpr std::uint32_t minimap = 1U << 5;
    static constexpr std::uint32_t minimap_radar = 1U << 6;
    static constexpr std::uint32_t basic_debug = 1U << 7;
    static constexpr std::uint32_t chat = 1U << 8;
    std::uint32_t set;
    std::uint32_t cleared; ///< Before `set` applies.
};
struct LegacySky {
    enum class Part { sky, sun, moon, stars, clouds } part;
    std::string body;
};

/// A packet for client-side mods, which Welkin doesn't run.
struct ForClientMods {};
struct Unknown {
    std::uint16_t command;
};

using Any =
    std::variant<Unknown, Hello, LoginChallenge, LoginAccepted, ReloginAnswer, Denied, NodeDefinitions, ItemDefinitions,
                 MediaList, MediaPush, MediaFiles, Block, NodeChange, NodeMetadata, NodeRemoval, Time, DayNightOverride,
                 Lighting, Health, Breath, FieldOfView, Teleport, Shift, Push, Privileges, Movement, ObjectRoster,
                 ObjectCommands, Inventory, DetachedInventory, HotbarImage, HotbarLength, EyeOffsets, CameraRestriction,
                 LocalAnimations, Particles, ParticleSpawner, ParticleSpawnerRemoval, SoundStart, SoundStop, SoundFade,
                 ShownForm, InventoryForm, FormPrepend, DeathScreen, PlayerList, Chat, HudAdded, HudChanged, HudRemoved,
                 MinimapModes, HudFlags, LegacySky, ForClientMods>;

} // namespace welkin::net::message

namespace welkin::net {

using Message = message::Any;

/// Throws wire::FormatError, naming the packet.
Message decode(std::string_view packet, int protocol);

} // namespace welkin::net
