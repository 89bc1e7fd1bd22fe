#include "model_files.h"

#include "wire/digest.h"

#include <cstdint>
#include <initializer_list>

namespace welkin::test {
namespace {

constexpr float root_half = 0.70710678F;

template <typename Number>
std::string packed(std::initializer_list<Number> numbers) {
    return {reinterpret_cast<const char*>(numbers.begin()), numbers.size() * sizeof(Number)};
}
constexpr auto floats = packed<float>;
constexpr auto ints = packed<std::int32_t>;

std::string length_of(const std::string& bytes, int extra = 0) {
    return ints({static_cast<int>(bytes.size()) + extra});
}

std::string chunk(const std::string& tag, const std::string& body) {
    return tag + length_of(body) + body;
}

std::string b3d_node(const std::string& name, const std::string& body) {
    return chunk("NODE", name + '\0' + floats({0, 0, 0, 1, 1, 1, 1, 0, 0, 0}) + body);
}

std::string gltf_buffer() {
    return floats({0, 0, 1, 1, 0, 1, 0, 1, 1}) + ints({0xFF, 0xFF, 0xFF}) + ints({0, 0, 0}) + floats({0, 2}) +
           floats({0, 0, 0, 1, root_half, 0, 0, root_half}) + floats({0, 0, 1, 0, 1, 1}) + ints({1});
}

std::string gltf_json(bool skinned, const std::string& uri) {
    return R"({"asset": {"version": "2.0"},
        "buffers": [{"byteLength": 128)" +
           uri + R"(}],
        "bufferViews": [{"buffer": 0, "byteLength": 128}],
        "accessors": [
            {"bufferView": 0, "byteOffset": 0, "componentType": 5126, "count": 3, "type": "VEC3"},
            {"bufferView": 0, "byteOffset": 36, "componentType": 5121, "count": 3, "type": "VEC4"},
            {"bufferView": 0, "byteOffset": 48, "componentType": 5121, "count": 3, "type": "VEC4"},
            {"bufferView": 0, "byteOffset": 60, "componentType": 5126, "count": 2, "type": "SCALAR"},
            {"bufferView": 0, "byteOffset": 68, "componentType": 5126, "count": 2, "type": "VEC4"},
            {"bufferView": 0, "byteOffset": 100, "componentType": 5126, "count": 2, "type": "VEC3"},
            {"componentType": 5126, "count": 3, "type": "VEC2", "sparse": {"count": 1,
                "indices": {"bufferView": 0, "byteOffset": 124, "componentType": 5125},
                "values": {"bufferView": 0, "byteOffset": 8}}}],
        "textures": [{}, {}],
        "materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 1}}}],
        "meshes": [{"primitives": [{"material": 0,
            "attributes": {"POSITION": 0, "COLOR_0": 1, "WEIGHTS_0": 1, "JOINTS_0": 2, "TEXCOORD_0": 6}}]}],
        "skins": [{"joints": [1]}],
        "animations": [
            {"name": "turn", "samplers": [{"input": 3, "output": 4}],
             "channels": [{"sampler": 0, "target": {"node": 1, "path": "rotation"}}]},
            {"name": "jump", "samplers": [{"input": 3, "output": 5, "interpolation": "STEP"}],
             "channels": [{"sampler": 0, "target": {"node": 1, "path": "translation"}}]}],
        "nodes": [{"mesh": 0)" +
           (skinned ? R"(, "skin": 0)" : "") + R"(},
                  {"name": "arm", "translation": [0, 0, 1], "children": [0]}]})";
}

} // namespace

std::string obj_file() {
    return "v 0 0 1\nv 1 0 1\nv 0 1 1\nvt 0.25 0.75\nmtllib absent.mtl\ng a\nf 1/1 2/1 3/1\ng b\nf 1 2 3\n";
}

std::string b3d_file() {
    const std::string vertices = chunk("VRTS", ints({0, 0, 0}) + floats({0, 0, 1, 1, 0, 1, 0, 1, 1}));
    const std::string mesh = chunk("MESH", ints({-1}) + vertices + chunk("TRIS", ints({-1, 0, 1, 2})));
    const std::string keys = ints({4, 1}) + floats({1, 0, 0, 0}) + ints({11}) + floats({root_half, 0, 0, root_half});
    const std::string arm = b3d_node("arm", chunk("BONE", ints({1}) + floats({0.5F})) + chunk("KEYS", keys));
    return chunk("BB3D", ints({1}) + b3d_node("body", mesh + arm));
}

std::string x_file() {
    return R"(xof 0303txt 0032
Frame slider {
  FrameTransformMatrix { 1,0,0,0, 0,1,0,0, 0,0,1,0, 2,0,0,1;; }
  Mesh { 3; 0;0;1;, 1;0;1;, 0;1;1;; 1; 3;0,1,2;; }
}
AnimationSet { Animation { {slider} AnimationKey { 2; 2; 0;3;2,0,0;;, 10;3;6,0,0;;; } } }
)";
}

std::string gltf_file(bool skinned) {
    std::string encoded = wire::encode_base64(gltf_buffer());
    encoded.resize((encoded.size() + 3) / 4 * 4, '=');
    return gltf_json(skinned, R"(, "uri": "data:application/octet-stream;base64,)" + encoded + '"');
}

std::string glb_file() {
    std::string json = gltf_json(true, "");
    json.resize((json.size() + 3) / 4 * 4, ' ');
    const std::string chunks =
        length_of(json) + "JSON" + json + length_of(gltf_buffer()) + "BIN" + '\0' + gltf_buffer();
    return "glTF" + ints({2}) + length_of(chunks, 12) + chunks;
}

} // namespace welkin::test
