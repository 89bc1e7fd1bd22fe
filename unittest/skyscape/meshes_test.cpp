#include "stage.h"
#include "wire/digest.h"

#include <fmt/core.h>

namespace welkin {
namespace {

/// An .obj group: a square that faces along Z.
std::string square(std::string_view name, float half, float z, float x = 0) {
    return fmt::format("g {0}\nv {1} -{3} {4}\nv {2} -{3} {4}\nv {2} {3} {4}\nv {1} {3} {4}\nvt 0.5 0.5\n"
                       "f -4/-1 -3/-1 -2/-1 -1/-1\n",
                       name, x - half, x + half, half, z);
}

/// A triangle around the origin with a red vertex colour, whose joint rises by 2 between 0 and 1 s.
std::string rising_triangle() {
    const std::vector<float> floats{-1, -1, 0, 1, -1, 0, 0, 1, 0,          // Positions.
                                    1,  0,  0, 1, 0,  0, 1, 0, 0,          // Colours.
                                    1,  0,  0, 0, 1,  0, 0, 0, 1, 0, 0, 0, // Weights.
                                    0,  0,  0,                             // Joints, as bytes.
                                    0,  1,                                 // Times.
                                    0,  0,  0, 0, 2,  0};                  // Translations.
    const std::string bytes(reinterpret_cast<const char*>(floats.data()), floats.size() * sizeof(float));
    return R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0, 1]}],
        "nodes": [{"mesh": 0, "skin": 0}, {"name": "lift"}], "skins": [{"joints": [1]}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "COLOR_0": 1, "WEIGHTS_0": 2, "JOINTS_0": 3}}]}],
        "animations": [{"samplers": [{"input": 4, "output": 5}],
                        "channels": [{"sampler": 0, "target": {"node": 1, "path": "translation"}}]}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"},
                      {"bufferView": 0, "byteOffset": 36, "componentType": 5126, "count": 3, "type": "VEC3"},
                      {"bufferView": 0, "byteOffset": 72, "componentType": 5126, "count": 3, "type": "VEC4"},
                      {"bufferView": 0, "byteOffset": 120, "componentType": 5121, "count": 3, "type": "VEC4"},
                      {"bufferView": 0, "byteOffset": 132, "componentType": 5126, "count": 2, "type": "SCALAR"},
                      {"bufferView": 0, "byteOffset": 140, "componentType": 5126, "count": 2, "type": "VEC3"}],
        "bufferViews": [{"buffer": 0, "byteLength": 164}],
        "buffers": [{"byteLength": 164, "uri": "data:application/octet-stream;base64,)" +
           wire::encode_base64(bytes) + "\"}]}";
}

class Meshes : public test::SkyStage {
protected:
    void SetUp() override {
        // The near square comes first, so that drawing in the file's order would be wrong.
        library->add("pair.obj", square("near", 1, -2) + square("far", 2, 2));
    }

    /// The pair, with the first texture on its small, near square.
    static std::string pair(int handle, std::string_view near, std::string_view far, std::string_view fields) {
        return fmt::format("add({}, {{visual = 'mesh', mesh = 'pair.obj', textures = {{fill'{}', fill'{}'}}, {}}}) ",
                           handle, near, far, fields);
    }
};

TEST_F(Meshes, EachSortsWithinItselfTheLaterWinsAndTheWorldHidesBoth) {
    for (const std::string mode : {"opaque", "alpha_test", "alpha_blend"}) {
        // The first reaches far nearer to the camera than the second.
        show_only(pair(1, "#ff0000", "#800000", "size = 1.7, blending = '" + mode + "'") +
                  pair(2, "#0000ff", "#000080", "size = 0.5, blending = '" + mode + "'"));
        const media::Image image = picture(50);
        EXPECT_COLOR(image.at(51, 50), 0, 0, 255) << mode;
        EXPECT_COLOR(image.at(56, 50), 0, 0, 128) << mode;
        EXPECT_COLOR(image.at(62, 50), 255, 0, 0) << mode;
        EXPECT_COLOR(image.at(49, 50), 0, 255, 0) << mode;
        EXPECT_COLOR(image.at(38, 50), 0, 255, 0) << mode;
    }
}

TEST_F(Meshes, ALaterSpriteIsInFrontOfAMesh) {
    show_only(pair(1, "#ff0000", "#800000", "size = 1") + "add(2, {visual = 'sprite', textures = {fill'#00f'}})");
    EXPECT_COLOR(at(), 0, 0, 255);
}

TEST_F(Meshes, BlendedTrianglesGoFromBackToFront) {
    show_only(pair(1, "#ff000080", "#0000ff80", "size = 1"));
    EXPECT_COLOR(at(), 128, 0, 64);
    show_only(pair(1, "#ff000080", "#0000ff80", "size = 1, mesh_rotation = V(0, pi, 0)"));
    EXPECT_COLOR(at(), 64, 0, 128);
    show_only(pair(1, "#ff0000", "#0000ff80", "size = 1"));
    EXPECT_COLOR(at(), 255, 0, 0);
    show_only(pair(1, "#ff000080", "#0000ff", "size = 1"));
    EXPECT_COLOR(at(), 128, 0, 127);
    show_only(pair(1, "#400000", "#400080", "size = 1, blending = 'additive'"));
    EXPECT_COLOR(at(), 128, 0, 128);
}

TEST_F(Meshes, AFaintSolidMeshShowsOnlyItsNearSide) {
    show_only(
        pair(1, "#ff0000", "#0000ff", "size = 1, blending = 'opaque', opacity = 0.5, mesh_rotation = V(0, pi, 0)"));
    EXPECT_COLOR(at(), 0, 0, 127.5);
    show_only(pair(1, "#ff000040", "#0000ff", "size = 1, blending = 'alpha_test', opacity = 0.25"));
    EXPECT_COLOR(at(), 0, 0, 63.75) << "a cut texel hides nothing";
    show_only(pair(1, "#ff0000", "#0000ff", "size = 1") + "remove(1, 2)");
    advance(0.5);
    EXPECT_COLOR(at(), 191.25, 0, 0);
}

TEST_F(Meshes, SizeIsTheWidthOfTheBoundingSphere) {
    library->add("aside.obj", square("only", 50, 7, 300));
    show_only("add(1, {visual = 'mesh', mesh = 'aside.obj', size = math.sqrt(2)})");
    EXPECT_COLOR(at(0.48, -0.48), 255);
    EXPECT_COLOR(at(-0.48, 0.48), 255);
    EXPECT_COLOR(at(0.53, 0), 0);
}

TEST_F(Meshes, RotationIsFromFacingTheCameraOrFromTheWorld) {
    const std::string behind = "size = 1, angle = V(0, pi, 0), mesh_rotation_space = ";
    show_only(pair(1, "#ff0000", "#0000ff", behind + "'local'"));
    EXPECT_COLOR(toward({0, 0, -1}), 255, 0, 0);
    show_only(pair(1, "#ff0000", "#0000ff", behind + "'world'"));
    EXPECT_COLOR(toward({0, 0, -1}), 0, 0, 255);
    show_only(
        pair(1, "#ff0000", "#0000ff",
             "size = 1, angle = V(0, pi / 2, 0), mesh_rotation = V(0, pi / 2, 0), mesh_rotation_space = 'world'"));
    EXPECT_COLOR(toward({-1, 0, 0}), 255, 0, 0);
}

TEST_F(Meshes, ACentredMeshSurroundsTheCamera) {
    show_only("add(1, {visual = 'mesh_center', mesh = 'pair.obj', textures = {fill'#f00', fill'#00f'}, "
              "orbit_axis = V(0, 1, 0), orbital_offset = 0.25})");
    EXPECT_COLOR(toward({1, 0.9, 0.9}), 0, 0, 255);
    EXPECT_COLOR(toward({-1, 0.4, 0.4}), 255, 0, 0);
    EXPECT_COLOR(toward({-1, 0.6, 0}), 0, 0, 0);
}

TEST_F(Meshes, JointsMoveAnAnimatedMeshAndItLoops) {
    library->add("rising.gltf", rising_triangle());
    for (const char* opacity : {"1", "0.999"}) {
        show_only(fmt::format("add(1, {{visual = 'mesh', mesh = 'rising.gltf', size = math.sqrt(2) / 2, opacity = {}, "
                              "animation = {{min_frame = 0, max_frame = 1, speed = 0.5}}}})",
                              opacity));
        EXPECT_COLOR(at(0, -0.22), 255, 0, 0);
        advance(1.5);
        EXPECT_COLOR(at(0, 0.1), 0, 0, 0);
        EXPECT_COLOR(at(0, 0.15), 255, 0, 0);
        EXPECT_COLOR(at(0, 0.55), 255, 0, 0);
        advance(0.5);
        EXPECT_COLOR(at(0, -0.22), 255, 0, 0);
    }
}

} // namespace
} // namespace welkin
