#include "importer/draft.h"

#include "wire/format_error.h"

#include <glm/gtc/quaternion.hpp>
#include <glm/matrix.hpp>

#include <algorithm>

namespace welkin::importer {
namespace {

using media::Model;
using media::ModelVertex;
using media::Surface;

bool is_invertible(const glm::mat4& matrix) {
    return std::isnormal(glm::determinant(matrix));
}

bool has_direction(glm::vec3 vector) {
    return std::isnormal(glm::dot(vector, vector));
}

float total_weight(const ModelVertex& vertex) {
    return glm::dot(vertex.weights, glm::vec4(1));
}

template <typename Value>
void tidy_keys(media::Keys<Value>& keys, float& last_frame) {
    // Like Luanti, drop any key that steps back in time.
    std::size_t kept = 0;
    for (std::size_t i = 0; i < keys.frames.size(); ++i) {
        if (kept > 0 && keys.frames[i] < keys.frames[kept - 1])
            continue;
        last_frame = std::max(last_frame, keys.frames[i]);
        keys.frames[kept] = keys.frames[i];
        keys.values[kept++] = keys.values.at(i);
    }
    keys.frames.resize(kept);
    keys.values.resize(kept);
}

void tidy_animation(media::Animation& animation) {
    std::erase_if(animation.joints, [](const media::JointKeys& keys) {
        return keys.translation.frames.empty() && keys.rotation.frames.empty() && keys.scale.frames.empty();
    });
    for (media::JointKeys& keys : animation.joints) {
        tidy_keys(keys.translation, animation.last_frame);
        tidy_keys(keys.rotation, animation.last_frame);
        tidy_keys(keys.scale, animation.last_frame);
        for (glm::quat& rotation : keys.rotation.values)
            rotation = glm::normalize(rotation);
    }
}

bool can_move(const Model& model) {
    const auto is_skinned = [](const Surface& surface) {
        return std::ranges::any_of(surface.vertices, [](const ModelVertex& it) { return total_weight(it) > 0; });
    };
    return std::ranges::any_of(model.surfaces, is_skinned) ||
           std::ranges::any_of(model.animations, [](const media::Animation& it) { return !it.joints.empty(); });
}

/// Adds a nameless joint that stays where its parent is.
int add_joint(Model& model, int parent, const glm::mat4& inverse_bind) {
    model.joints.push_back({.parent = parent, .inverse_bind = inverse_bind});
    return static_cast<int>(model.joints.size()) - 1;
}

/// Moves a surface from its joint's space to the model's, and skins it to that joint alone.
void attach(Model& model, Surface& surface, int joint, glm::mat4 rest, bool moves) {
    if (moves && !is_invertible(rest))
        rest = glm::mat4(1); // Scaled to nothing until an animation shows it.
    if (moves && model.joints[joint].inverse_bind != glm::inverse(rest))
        joint = add_joint(model, joint, glm::inverse(rest));
    for (ModelVertex& vertex : surface.vertices) {
        vertex.position = rest * glm::vec4(vertex.position, 1);
        vertex.normal = glm::mat3(rest) * vertex.normal;
        if (moves && total_weight(vertex) == 0)
            add_weight(vertex, joint, 1);
    }
}

void normalize_weights(Model& model) {
    std::optional<int> fixed_joint;
    for (Surface& surface : model.surfaces) {
        for (ModelVertex& vertex : surface.vertices) {
            if (total_weight(vertex) == 0) {
                if (!fixed_joint)
                    fixed_joint = add_joint(model, -1, glm::mat4(1));
                add_weight(vertex, *fixed_joint, 1);
            }
            vertex.weights /= total_weight(vertex);
        }
    }
}

/// A vertex with no normal gets the mean of its triangles'.
void complete_normals(Surface& surface) {
    std::vector<glm::vec3> sums(surface.vertices.size());
    for (std::size_t first = 0; first + 2 < surface.indices.size(); first += 3) {
        const auto corner = [&](int i) { return surface.vertices[surface.indices[first + i]].position; };
        if (const glm::vec3 normal = glm::cross(corner(1) - corner(0), corner(2) - corner(0)); has_direction(normal))
            for (int i = 0; i < 3; ++i)
                sums[surface.indices[first + i]] += glm::normalize(normal);
    }
    for (std::size_t i = 0; ModelVertex & vertex : surface.vertices) {
        const glm::vec3 normal = has_direction(vertex.normal) ? vertex.normal : sums[i];
        vertex.normal = has_direction(normal) ? glm::normalize(normal) : glm::vec3(0, 1, 0);
        ++i;
    }
}

void check_triangles(const Model& model) {
    for (const Surface& surface : model.surfaces)
        if (std::ranges::any_of(surface.indices, [&](std::uint32_t index) { return index >= surface.vertices.size(); }))
            throw wire::FormatError("a triangle uses a missing vertex");
    if (model.joints.empty() && model.surfaces.empty())
        throw wire::FormatError("the file holds no mesh");
}

} // namespace

void add_weight(ModelVertex& vertex, int joint, float weight) {
    int weakest = 0;
    for (int i = 1; i < 4; ++i)
        if (vertex.weights[i] < vertex.weights[weakest])
            weakest = i;
    if (weight > vertex.weights[weakest]) {
        vertex.joints[weakest] = joint;
        vertex.weights[weakest] = weight;
    }
}

Model finish(Draft draft) {
    Model& model = draft.model;
    check_triangles(model);
    std::ranges::for_each(model.animations, tidy_animation);
    const bool moves = can_move(model);

    std::vector<glm::mat4> rest_pose;
    for (media::Joint& joint : model.joints) {
        joint.rest.rotation = glm::normalize(joint.rest.rotation);
        const glm::mat4 local = joint.rest_matrix.value_or(joint.rest.matrix());
        rest_pose.push_back(joint.parent < 0 ? local : rest_pose[joint.parent] * local);
        if (is_invertible(rest_pose.back()))
            joint.inverse_bind = glm::inverse(rest_pose.back());
    }
    for (const auto& [joint, inverse_bind] : draft.inverse_binds)
        model.joints[joint].inverse_bind = inverse_bind;
    for (const auto& [surface, joint] : draft.rigid_surfaces)
        attach(model, model.surfaces.at(surface), joint, rest_pose[joint], moves);
    std::ranges::for_each(model.surfaces, complete_normals);

    if (moves) {
        normalize_weights(model);
        model.ten_units_per_node = true;
    } else {
        model.joints.clear();
        model.animations.clear();
    }
    return std::move(model);
}

} // namespace welkin::importer
