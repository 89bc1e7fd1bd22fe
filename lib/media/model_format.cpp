#include "media/model_format.h"

#include "media/model_bounds.h"
#include "wire/reader.h"
#include "wire/writer.h"

#include <fmt/core.h>
#include <glm/geometric.hpp>
#include <glm/gtc/quaternion.hpp>

#include <algorithm>

namespace welkin::media {
namespace {

void require(bool condition, const char* problem) {
    if (!condition)
        throw wire::FormatError(problem);
}

struct Encoder {
    wire::Writer out;

    void value(bool& flag) { out.boolean(flag); }
    void value(std::uint8_t& number) { out.u8(number); }
    void value(std::uint16_t& number) { out.u16(number); }
    void value(std::uint32_t& number) { out.u32(number); }
    void value(int& number) { out.s32(number); }
    void value(float& number) { out.f32(number); }
    void value(std::string& text) { out.string32(text); }
    std::size_t count(std::size_t actual, std::size_t) {
        out.u32(actual);
        return actual;
    }
};

struct Decoder {
    wire::Reader in;
    /// Empty things take more room in memory than in the encoding.
    std::size_t memory_left = 2 * max_encoded_model_bytes;

    void value(bool& flag) { flag = in.boolean(); }
    void value(std::uint8_t& number) { number = in.u8(); }
    void value(std::uint16_t& number) { number = in.u16(); }
    void value(std::uint32_t& number) { number = in.u32(); }
    void value(int& number) { number = in.s32(); }
    void value(float& number) { number = in.f32(); }
    void value(std::string& text) { text = in.string32(); }
    std::size_t count(std::size_t, std::size_t item_size) {
        const std::size_t stated = in.u32();
        require(stated <= in.remaining() && stated * item_size <= memory_left, "a list is too long");
        memory_left -= stated * item_size;
        return stated;
    }
};

/// The layout, stated once for both directions.
template <typename Coder>
struct Layout {
    Coder& coder;

    void fields(auto&... each) { (code(each), ...); }

    template <typename Value>
    void code(Value& value) {
        if constexpr (requires { coder.value(value); })
            coder.value(value);
        else // A vector, quaternion or matrix.
            for (int i = 0; i < Value::length(); ++i)
                code(value[i]);
    }
    template <typename Item>
    void code(std::vector<Item>& list) {
        list.resize(coder.count(list.size(), sizeof(Item)));
        for (Item& item : list)
            code(item);
    }
    void code(std::optional<glm::mat4>& matrix) {
        bool present = matrix.has_value();
        code(present);
        if (present)
            code(matrix.emplace(matrix.value_or(glm::mat4())));
    }
    template <typename Value>
    void code(Keys<Value>& it) {
        fields(it.frames, it.values, it.stepped);
    }
    void code(ModelVertex& it) { fields(it.position, it.normal, it.uv, it.color, it.joints, it.weights); }
    void code(Surface& it) { fields(it.texture_slot, it.vertices, it.indices); }
    void code(Transform& it) { fields(it.translation, it.rotation, it.scale); }
    void code(Joint& it) { fields(it.name, it.parent, it.rest, it.rest_matrix, it.inverse_bind); }
    void code(JointKeys& it) { fields(it.joint, it.translation, it.rotation, it.scale); }
    void code(Animation& it) { fields(it.name, it.last_frame, it.joints); }
    void code(Model& it) { fields(it.surfaces, it.joints, it.animations, it.ten_units_per_node); }
};

void check_limit(std::size_t count, std::size_t limit, const char* things) {
    if (count > limit)
        throw wire::FormatError(fmt::format("more than {} {}", limit, things));
}

bool is_about_one(float value) {
    return std::abs(value - 1) < 0.01F;
}

void check_vertex(const ModelVertex& vertex, std::size_t joint_count) {
    require(is_about_one(glm::length(vertex.normal)), "a normal is not of unit length");
    float total = 0;
    for (int i = 0; i < 4; ++i) {
        require(vertex.joints[i] < std::max<std::size_t>(joint_count, 1), "a vertex follows a missing joint");
        require(vertex.weights[i] >= 0, "a weight is negative");
        total += vertex.weights[i];
    }
    require(joint_count == 0 ? total == 0 : is_about_one(total), "a vertex's weights don't add up");
}

void check_surfaces(const Model& model) {
    check_limit(model.surfaces.size(), max_model_surfaces, "surfaces");
    std::size_t vertices = 0;
    std::size_t indices = 0;
    for (const Surface& surface : model.surfaces) {
        check_limit(vertices += surface.vertices.size(), max_model_vertices, "vertices");
        check_limit(indices += surface.indices.size(), max_model_indices, "indices");
        check_limit(surface.texture_slot, max_model_surfaces, "textures");
        require(surface.indices.size() % 3 == 0, "a triangle is incomplete");
        for (const std::uint32_t index : surface.indices)
            require(index < surface.vertices.size(), "a triangle uses a missing vertex");
        for (const ModelVertex& vertex : surface.vertices)
            check_vertex(vertex, model.joints.size());
    }
}

template <typename Value>
void check_keys(const Keys<Value>& keys) {
    require(keys.frames.size() == keys.values.size(), "an animation has unequal numbers of frames and values");
    require(std::ranges::is_sorted(keys.frames), "an animation's frames are out of order");
}

void check_rotation(glm::quat rotation) {
    require(is_about_one(glm::length(rotation)), "a rotation is not of unit length");
}

void check_skeleton(const Model& model) {
    check_limit(model.joints.size(), max_model_joints, "joints");
    check_limit(model.animations.size(), max_model_animations, "animations");
    for (int i = 0; const Joint& joint : model.joints) {
        require(joint.parent >= -1 && joint.parent < i, "a joint comes before its parent");
        check_rotation(joint.rest.rotation);
        ++i;
    }
    for (const Animation& animation : model.animations) {
        require(animation.last_frame >= 0, "an animation ends before it starts");
        for (int previous = -1; const JointKeys& keys : animation.joints) {
            require(keys.joint > previous && keys.joint < std::ssize(model.joints), "keys move a missing joint");
            previous = keys.joint;
            check_keys(keys.translation);
            check_keys(keys.rotation);
            check_keys(keys.scale);
            std::ranges::for_each(keys.rotation.values, check_rotation);
        }
    }
}

} // namespace

std::string encode_model(Model model) {
    Encoder encoder;
    encoder.out.u16(model_format_version);
    Layout<Encoder>{encoder}.code(model);
    return encoder.out.take();
}

Model decode_model(std::string_view bytes) {
    Decoder decoder{wire::Reader(bytes)};
    require(decoder.in.u16() == model_format_version, "the importer belongs to another version of Welkin");
    Model model;
    Layout<Decoder>{decoder}.code(model);
    require(decoder.in.at_end(), "bytes follow the model");
    check_surfaces(model);
    check_skeleton(model);
    fit_bounding_sphere(model);
    require(std::isfinite(model.animated_radius), "the model is too large to measure");
    return model;
}

} // namespace welkin::media
