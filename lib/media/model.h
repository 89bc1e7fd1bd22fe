#pragma once

#include "media/image.h"

#include <glm/ext/quaternion_float.hpp>
#include <glm/ext/vector_uint4_sized.hpp>
#include <glm/mat4x4.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace welkin::media {

struct ModelVertex {
    glm::vec3 position{};
    /// Of unit length.
    glm::vec3 normal{};
    /// (0, 0) is the top left corner of the image.
    glm::vec2 uv{};
    Pixel color{255};
    glm::u16vec4 joints{};
    /// They add up to 1 in a model that has joints, and are 0 in one that has none.
    glm::vec4 weights{};
};

struct Surface {
    /// The entry of `textures` or `tiles` that covers it. Only in glTF can this differ from the surface's own index.
    int texture_slot = 0;
    std::vector<ModelVertex> vertices;
    /// Triangles. cross(b - a, c - a) points to the front, from where they are seen clockwise.
    std::vector<std::uint32_t> indices;
};

/// Scales, then rotates, then translates.
struct Transform {
    glm::vec3 translation{};
    glm::quat rotation{1, 0, 0, 0};
    glm::vec3 scale{1};

    glm::mat4 matrix() const;
};

struct Joint {
    std::string name;
    /// An earlier joint, or -1.
    int parent = -1;
    /// Relative to the parent.
    Transform rest;
    /// Stands in for `rest` until keys move the joint, where the file gives a matrix.
    std::optional<glm::mat4> rest_matrix;
    /// From the space of the vertices to the joint's.
    glm::mat4 inverse_bind{1};
};

/// One value at each of some ascending frames.
template <typename Value>
struct Keys {
    std::vector<float> frames;
    std::vector<Value> values;
    /// Holds each value up to and including the next key's frame, as Luanti does.
    bool stepped = false;
};

struct JointKeys {
    int joint = 0;
    Keys<glm::vec3> translation;
    Keys<glm::quat> rotation;
    Keys<glm::vec3> scale;
};

/// Frames are numbered as mods number them: from 0, and in seconds for glTF.
struct Animation {
    std::string name;
    float last_frame = 0;
    /// In the order of the joints, each at most once.
    std::vector<JointKeys> joints;
};

/// A mesh in Luanti's left-handed space and the file's own units. Drawn without skinning, it is in its bind pose.
struct Model {
    std::vector<Surface> surfaces;
    /// Empty if nothing in the model can move.
    std::vector<Joint> joints;
    /// Only glTF has more than one.
    std::vector<Animation> animations;
    /// A tight sphere around the rest pose.
    glm::vec3 center{};
    float radius = 0;
    /// For culling: a looser one, with the same centre, that also holds a sample of each animation's frames.
    float animated_radius = 0;
    /// As a node, it takes 10 units to fill one cell, not 1. As an entity, every model takes 10.
    bool ten_units_per_node = false;
};

/// Fills `matrices`, one for each joint, so that a vertex goes to the sum of weights[i] * matrices[joints[i]] *
/// position. The frame is clamped to the animation; a missing animation gives the rest pose. Allocates nothing.
void pose(const Model& model, float frame, std::span<glm::mat4> matrices, std::size_t animation = 0);

/// What the vertex shader does with those matrices.
glm::vec3 skinned_position(const ModelVertex& vertex, std::span<const glm::mat4> matrices);

/// One joint's transform relative to its parent, for callers that blend or override joints.
Transform sample(const JointKeys& keys, float frame, const Transform& rest);
/// Turns matrices relative to each joint's parent into skinning matrices.
void finish_pose(const Model& model, std::span<glm::mat4> matrices);

} // namespace welkin::media
