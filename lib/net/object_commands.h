#pragma once

#include <glm/ext/vector_uint4_sized.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace welkin::net {

using ObjectId = std::uint16_t;

/// Those of an object's properties that decide how it moves, and how a player sees.
struct Body {
    glm::vec3 box_min{-0.3F, 0, -0.3F};
    glm::vec3 box_max{0.3F, 1.77F, 0.3F};
    float step_height = 0.6F;
    float eye_height = 1.625F;
    /// When it may step up: at any time, unless it is rising, or only when it neither rises nor falls.
    enum class StepUp : std::uint8_t { legacy, floaty, rigid } step_up = StepUp::legacy;

    bool may_step_up(double rising_speed) const {
        return step_up == StepUp::floaty ? rising_speed <= 0 : step_up != StepUp::rigid || rising_speed == 0;
    }
};

/// Factors on the game's movement settings, from set_physics_override.
struct PhysicsOverride {
    float speed = 1;
    float jump = 1;
    float gravity = 1;
    bool sneak = true;
    bool sneak_glitch = false;
    float speed_climb = 1;
    float speed_crouch = 1;
    float liquid_fluidity = 1;
    float liquid_fluidity_smooth = 1;
    float liquid_sink = 1;
    float acceleration_default = 1;
    float acceleration_air = 1;
    float speed_fast = 1;
    float acceleration_fast = 1;
    float speed_walk = 1;
};

/// What a server says of one object, in nodes, seconds and radians.
namespace object {

enum class Visual : std::uint8_t { unknown, sprite, upright_sprite, cube, mesh, item, wielditem, node };

struct NameTag {
    std::string text;
    glm::u8vec4 color{255};
    std::optional<glm::u8vec4> background;
    std::optional<std::uint32_t> font_size;
    bool shrinks_with_distance = false;
};

/// Those of an object's properties that decide its shape and textures.
struct Costume {
    Visual visual = Visual::sprite;
    std::string mesh;
    std::vector<std::string> textures;
    std::string item; ///< An item string.
    std::uint16_t node = 0;
    std::uint8_t param2 = 0;
    bool blended = false; ///< use_texture_alpha

    auto operator<=>(const Costume&) const = default; // NOLINT(modernize-use-nullptr)
};

/// What the player's aim meets.
struct Selection {
    glm::vec3 box_min{-0.5F};
    glm::vec3 box_max{0.5F};
    bool turns = false;            ///< The box turns with the object.
    std::uint8_t pointability = 1; ///< A content::Pointability.
    std::string info_text;
};

struct Properties {
    Body body;
    bool physical = false;
    Selection selection;

    bool visible = true;
    Costume costume;
    glm::vec3 size{1};
    glm::ivec2 sheet{1}; ///< Frames across and down, as sent.
    glm::ivec2 first_cell{};
    bool culls_back_faces = true;
    bool shaded = true;
    int glow = 0; ///< Negative: the world's light is ignored.
    std::string damage_modifier = "^[brighten";
    NameTag name_tag;

    float spin = 0;
    /// If set, it faces the way it moves, turned by this much.
    std::optional<float> heading_offset;
    float turning_speed = 0; ///< Unlimited unless positive.

    bool collides_with_objects = true;
    bool makes_footsteps = false;
    bool shows_on_minimap = false;
    int max_health = 20;
    int max_breath = 10;
    float zoom_fov = 0; ///< In degrees. 0 forbids zooming.
};

struct Move {
    glm::vec3 position{};
    glm::vec3 velocity{};
    glm::vec3 acceleration{};
    glm::vec3 rotation{}; ///< As set_rotation takes it.
    bool smooth = false;
    float interval = 0; ///< Until the next is due.
};

struct TextureModifier {
    std::string suffix;
};

struct SpriteAnimation {
    glm::ivec2 first_cell{};
    int frames = 1;
    float frame_seconds = 0.2F;
    bool column_by_view = false;
};

struct Health {
    int points = 0;
};

struct Armor {
    std::vector<std::pair<std::string, int>> groups;
};

/// One of a model's animations, by its index or name.
using Track = std::variant<int, std::string>;

struct PlayAnimation {
    glm::vec2 frames{}; ///< The last may be infinite.
    float speed = 15;
    float blend_seconds = 0;
    bool loops = true;
    Track track;
    int priority = 0;
    std::optional<float> start;
};
struct AnimationSpeed {
    float speed = 0;
    Track track;
};
struct StopAnimation {
    Track track;
};

struct BoneOverride {
    struct Part {
        glm::vec3 value{};
        float seconds = 0;     ///< That it takes to get there.
        bool absolute = false; ///< It replaces the animation, instead of adding to it.
    };
    std::string bone;
    Part position; ///< In the model's units.
    Part rotation; ///< About X, then Y, then Z.
    Part scale{glm::vec3(1)};
};

struct Attachment {
    ObjectId parent = 0; ///< 0 for none.
    std::string bone;
    glm::vec3 position{};
    glm::vec3 rotation{}; ///< About X, then Y, then Z.
    bool shows_in_first_person = false;
};

} // namespace object

/// Empty for a command that Welkin has no use for.
using ObjectCommand =
    std::variant<std::monostate, object::Properties, PhysicsOverride, object::Move, object::TextureModifier,
                 object::SpriteAnimation, object::Health, object::Armor, object::PlayAnimation, object::AnimationSpeed,
                 object::StopAnimation, object::BoneOverride, object::Attachment>;

// Both throw wire::FormatError. They are apart from the packet's decoding, so that a bad one costs only itself.
ObjectCommand decode_object_command(std::string_view bytes);
object::Move decode_object_placement(std::string_view bytes);

} // namespace welkin::net
