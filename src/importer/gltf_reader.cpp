#include "importer/gltf_reader.h"

#include "importer/gltf_accessor.h"
#include "media/model_format.h"
#include "wire/format_error.h"

#include <glm/gtc/color_space.hpp>
#include <glm/gtc/type_ptr.hpp>
#include <tiny_gltf.h>

#include <algorithm>
#include <numeric>

namespace welkin::importer {
namespace {

// glTF is right-handed. Luanti mirrors it along Z.

glm::vec3 mirrored(glm::vec3 vector) {
    return {vector.x, vector.y, -vector.z};
}

glm::quat mirrored_rotation(glm::vec4 xyzw) {
    return {xyzw.w, -xyzw.x, -xyzw.y, xyzw.z};
}

glm::mat4 mirrored(const glm::mat4& matrix) {
    const glm::mat4 mirror = media::Transform{.scale = {1, 1, -1}}.matrix();
    return mirror * matrix * mirror;
}

/// For numbers that should be indices, but may be anything.
std::uint32_t to_index(float number) {
    return number >= 0 && number < 1e9F ? static_cast<std::uint32_t>(number) : UINT32_MAX;
}

tinygltf::Model parse(std::string_view bytes, bool binary) {
    tinygltf::TinyGLTF parser;
    parser.SetFsCallbacks({.FileExists = [](const std::string&, void*) { return false; },
                           .ExpandFilePath = [](const std::string& path, void*) { return path; },
                           .ReadWholeFile = [](auto*, auto*, const std::string&, void*) { return false; }});
    parser.SetImageLoader([](auto*, int, auto*, auto*, int, int, const unsigned char*, int, void*) { return true; },
                          nullptr);
    tinygltf::Model file;
    std::string error;
    std::string warnings;
    const auto* data = reinterpret_cast<const unsigned char*>(bytes.data());
    if (!(binary ? parser.LoadBinaryFromMemory(&file, &error, &warnings, data, bytes.size())
                 : parser.LoadASCIIFromString(&file, &error, &warnings, bytes.data(), bytes.size(), "")))
        throw wire::FormatError(error.empty() ? "the file is not glTF" : error);
    if (!file.extensionsRequired.empty())
        throw wire::FormatError("it requires the extension " + file.extensionsRequired.front());
    return file;
}

/// Every node becomes a joint, and every primitive a surface.
class Converter {
public:
    explicit Converter(const tinygltf::Model& file) : file_(file), joint_of_node_(file.nodes.size(), -1) {}

    Draft convert() {
        add_nodes();
        for (const int node : node_of_joint_)
            if (const int mesh = file_.nodes[node].mesh; mesh >= 0)
                for (const tinygltf::Primitive& primitive : file_.meshes.at(mesh).primitives)
                    add_surface(primitive, node);
        for (const tinygltf::Skin& skin : file_.skins)
            add_inverse_binds(skin);
        for (const tinygltf::Animation& animation : file_.animations)
            add_animation(animation);
        draft_.model.ten_units_per_node = true;
        return std::move(draft_);
    }

private:
    void add_nodes() {
        if (file_.nodes.size() > media::max_model_joints)
            throw wire::FormatError("more than " + std::to_string(media::max_model_joints) + " nodes");
        std::vector<int> parent_counts(file_.nodes.size());
        for (const tinygltf::Node& node : file_.nodes)
            for (const int child : node.children)
                if (++parent_counts.at(child) > 1)
                    throw wire::FormatError("a node has two parents");
        for (int node = 0; node < std::ssize(file_.nodes); ++node)
            if (parent_counts[node] == 0)
                add_node(node, -1);
        if (node_of_joint_.size() != file_.nodes.size())
            throw wire::FormatError("a node is its own ancestor");
    }

    void add_node(int index, int parent) {
        const tinygltf::Node& node = file_.nodes[index];
        media::Joint joint{.name = node.name, .parent = parent};
        if (node.matrix.size() == 16)
            joint.rest_matrix = mirrored(glm::mat4(glm::make_mat4(node.matrix.data())));
        if (node.translation.size() == 3)
            joint.rest.translation = mirrored(glm::vec3(glm::make_vec3(node.translation.data())));
        if (node.rotation.size() == 4)
            joint.rest.rotation = mirrored_rotation(glm::make_vec4(node.rotation.data()));
        if (node.scale.size() == 3)
            joint.rest.scale = glm::make_vec3(node.scale.data());

        joint_of_node_[index] = static_cast<int>(node_of_joint_.size());
        node_of_joint_.push_back(index);
        draft_.model.joints.push_back(std::move(joint));
        for (const int child : node.children)
            add_node(child, joint_of_node_[index]);
    }

    std::optional<GltfAccessor> attribute(const tinygltf::Primitive& primitive, const std::string& name, int min_width,
                                          bool as_fractions = false) const {
        const auto found = primitive.attributes.find(name);
        if (found == primitive.attributes.end())
            return std::nullopt;
        return GltfAccessor(file_, found->second, min_width, as_fractions);
    }

    void add_surface(const tinygltf::Primitive& primitive, int node) {
        const auto positions = attribute(primitive, "POSITION", 3);
        if (!positions || primitive.mode != TINYGLTF_MODE_TRIANGLES)
            return;
        if ((vertex_count_ += positions->size()) > media::max_model_vertices)
            throw wire::FormatError("more than " + std::to_string(media::max_model_vertices) + " vertices");

        const int index = static_cast<int>(draft_.model.surfaces.size());
        media::Surface& surface = draft_.model.surfaces.emplace_back();
        const int texture = primitive.material < 0
                                ? -1
                                : file_.materials.at(primitive.material).pbrMetallicRoughness.baseColorTexture.index;
        surface.texture_slot = texture < 0 ? index : texture;
        surface.vertices = read_vertices(primitive, *positions);
        surface.indices = read_indices(primitive, positions->size());
        if (const int skin = file_.nodes[node].skin; skin >= 0)
            add_weights(primitive, file_.skins.at(skin), surface);
        else
            draft_.rigid_surfaces[index] = joint_of_node_[node];
    }

    std::vector<media::ModelVertex> read_vertices(const tinygltf::Primitive& primitive,
                                                  const GltfAccessor& positions) const {
        const auto normals = attribute(primitive, "NORMAL", 3);
        const auto uvs = attribute(primitive, "TEXCOORD_0", 2, true);
        const auto colors = attribute(primitive, "COLOR_0", 3, true);
        std::vector<media::ModelVertex> vertices(positions.size());
        for (std::size_t i = 0; i < vertices.size(); ++i) {
            vertices[i].position = mirrored(glm::make_vec3(positions[i]));
            if (normals)
                vertices[i].normal = mirrored(glm::make_vec3((*normals)[i]));
            if (uvs)
                vertices[i].uv = glm::make_vec2((*uvs)[i]);
            if (colors) {
                // glTF's colours are linear, and ours are display values.
                const glm::vec3 linear = glm::make_vec3((*colors)[i]);
                const float alpha = colors->width() > 3 ? (*colors)[i][3] : 1;
                vertices[i].color =
                    glm::round(glm::clamp(glm::convertLinearToSRGB(glm::vec4(linear, alpha)), 0.0F, 1.0F) * 255.0F);
            }
        }
        return vertices;
    }

    std::vector<std::uint32_t> read_indices(const tinygltf::Primitive& primitive, std::size_t vertex_count) const {
        std::vector<std::uint32_t> indices;
        if (primitive.indices < 0) {
            indices.resize(vertex_count);
            std::iota(indices.begin(), indices.end(), 0);
        } else {
            const GltfAccessor stated(file_, primitive.indices, 1);
            for (std::size_t i = 0; i < stated.size(); ++i)
                indices.push_back(to_index(*stated[i]));
        }
        std::ranges::reverse(indices); // Mirroring has turned the triangles inside out.
        return indices;
    }

    void add_weights(const tinygltf::Primitive& primitive, const tinygltf::Skin& skin, media::Surface& surface) const {
        for (int set = 0;; ++set) {
            const auto joints = attribute(primitive, "JOINTS_" + std::to_string(set), 4);
            const auto weights = attribute(primitive, "WEIGHTS_" + std::to_string(set), 4, true);
            if (!joints || !weights)
                return;
            for (std::size_t i = 0; i < surface.vertices.size(); ++i)
                for (int slot = 0; slot < 4; ++slot)
                    if (const float weight = (*weights)[i][slot]; weight > 0)
                        add_weight(surface.vertices[i], joint_of(skin, to_index((*joints)[i][slot])), weight);
        }
    }

    int joint_of(const tinygltf::Skin& skin, std::size_t index) const {
        return joint_of_node_.at(skin.joints.at(index));
    }

    void add_inverse_binds(const tinygltf::Skin& skin) {
        if (skin.inverseBindMatrices < 0)
            return;
        const GltfAccessor matrices(file_, skin.inverseBindMatrices, 16);
        for (std::size_t i = 0; i < skin.joints.size(); ++i)
            draft_.inverse_binds[joint_of(skin, i)] = mirrored(glm::make_mat4(matrices[i]));
    }

    template <typename Value, typename Convert>
    void read_keys(const tinygltf::AnimationSampler& sampler, media::Keys<Value>& keys, Convert convert_value) const {
        if (sampler.interpolation == "CUBICSPLINE")
            throw wire::FormatError("CUBICSPLINE animation is not supported");
        if (!keys.frames.empty())
            return;
        const GltfAccessor frames(file_, sampler.input, 1);
        const GltfAccessor values(file_, sampler.output, Value::length());
        keys.stepped = sampler.interpolation == "STEP";
        for (std::size_t i = 0; i < frames.size(); ++i) {
            keys.frames.push_back(*frames[i]);
            keys.values.push_back(convert_value(values[i]));
        }
    }

    void add_animation(const tinygltf::Animation& source) {
        std::map<int, media::JointKeys> by_joint;
        for (const tinygltf::AnimationChannel& channel : source.channels) {
            if (channel.target_node < 0)
                continue;
            const int joint = joint_of_node_.at(channel.target_node);
            if (draft_.model.joints[joint].rest_matrix)
                continue; // glTF forbids animating these.
            const tinygltf::AnimationSampler& sampler = source.samplers.at(channel.sampler);
            media::JointKeys& keys = by_joint[joint];
            keys.joint = joint;
            if (channel.target_path == "translation")
                read_keys(sampler, keys.translation, [](const float* it) { return mirrored(glm::make_vec3(it)); });
            else if (channel.target_path == "rotation")
                read_keys(sampler, keys.rotation,
                          [](const float* it) { return mirrored_rotation(glm::make_vec4(it)); });
            else if (channel.target_path == "scale")
                read_keys(sampler, keys.scale, [](const float* it) { return glm::make_vec3(it); });
        }
        media::Animation& animation = draft_.model.animations.emplace_back(media::Animation{.name = source.name});
        for (auto& [joint, keys] : by_joint)
            animation.joints.push_back(std::move(keys));
    }

    const tinygltf::Model& file_;
    std::vector<int> joint_of_node_;
    std::vector<int> node_of_joint_;
    std::size_t vertex_count_ = 0;
    Draft draft_;
};

} // namespace

Reader gltf_reader(const std::string& format) {
    return [binary = format == "glb"](std::string_view bytes) {
        try {
            return Converter(parse(bytes, binary)).convert();
        } catch (const std::out_of_range&) {
            throw wire::FormatError("it refers to a part that it doesn't have");
        }
    };
}

} // namespace welkin::importer
