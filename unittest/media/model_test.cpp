#include "media/cache.h"
#include "media/child_process.h"
#include "media/model_format.h"
#include "media/model_import.h"
#include "model_files.h"
#include "platform/files.h"
#include "support/files.h"
#include "support/property.h"
#include "wire/format_error.h"

#include <glm/geometric.hpp>
#include <gmock/gmock.h>

namespace welkin::media {
namespace {

using testing::HasSubstr;

Model load(std::string_view name, std::string_view bytes, Cache* cache = nullptr) {
    return import_model(platform::data_folder() / importer_name, name, bytes, cache);
}

/// Empty if there is none.
std::string error_of(const std::function<void()>& action) {
    try {
        action();
        return "";
    } catch (const wire::FormatError& error) {
        return error.what();
    }
}

std::string refusal(std::string_view name, std::string_view bytes) {
    return error_of([&] { load(name, bytes); });
}

std::string replaced(std::string text, const std::string& from, const std::string& to) {
    return text.replace(text.find(from), from.size(), to);
}

glm::vec3 posed(const Model& model, int index, float frame, std::size_t animation = 0) {
    std::vector<glm::mat4> matrices(model.joints.size());
    pose(model, frame, matrices, animation);
    return skinned_position(model.surfaces.at(0).vertices.at(index), matrices);
}

testing::AssertionResult is_near(glm::vec3 actual, glm::vec3 expected) {
    return testing::AssertionResult(glm::distance(actual, expected) < 1e-4F)
           << actual.x << ", " << actual.y << ", " << actual.z;
}

/// Checks the winding and the normals of the first triangle.
void expect_facing(const Surface& surface, glm::vec3 direction) {
    const auto corner = [&](int i) { return surface.vertices.at(surface.indices.at(i)); };
    EXPECT_TRUE(is_near(glm::cross(corner(1).position - corner(0).position, corner(2).position - corner(0).position),
                        direction));
    EXPECT_TRUE(is_near(corner(0).normal, direction));
}

TEST(Models, ObjIsMirroredAlongXWithASurfaceForEachGroup) {
    const Model model = load("a.OBJ", test::obj_file());
    ASSERT_EQ(model.surfaces.size(), 2);
    EXPECT_EQ(model.surfaces[1].texture_slot, 1);
    const ModelVertex vertex = model.surfaces[0].vertices.at(1);
    EXPECT_EQ(vertex.position, glm::vec3(-1, 0, 1));
    EXPECT_EQ(vertex.uv, glm::vec2(0.25F, 0.25F));
    EXPECT_EQ(vertex.color, Pixel(255));
    expect_facing(model.surfaces[0], {0, 0, 1});
    EXPECT_TRUE(model.joints.empty());
    EXPECT_FALSE(model.ten_units_per_node);
    EXPECT_TRUE(is_near(model.center, {-0.5F, 0.5F, 1}));
    EXPECT_FLOAT_EQ(model.radius, std::sqrt(0.5F));
}

TEST(Models, TextSavedOnWindowsGivesTheSameModel) {
    for (const auto& [name, text] :
         {std::pair{"a.obj", test::obj_file()}, {"a.x", test::x_file()}, {"a.gltf", test::gltf_file(true)}}) {
        std::string saved = "\xEF\xBB\xBF";
        for (const char letter : text)
            saved += letter == '\n' ? "\r\n" : std::string(1, letter);
        EXPECT_EQ(encode_model(load(name, saved)), encode_model(load(name, text))) << name;
    }
}

TEST(Models, B3dCountsFramesFromZeroAndTurnsAgainstItsQuaternions) {
    const Model model = load("a.b3d", test::b3d_file());
    EXPECT_EQ(model.joints.at(1).name, "arm");
    EXPECT_EQ(model.animations.at(0).last_frame, 10);
    EXPECT_TRUE(model.ten_units_per_node);
    expect_facing(model.surfaces.at(0), {0, 0, 1});
    EXPECT_TRUE(is_near(posed(model, 1, 0), {1, 0, 1}));
    EXPECT_TRUE(is_near(posed(model, 1, 5), {std::sqrt(0.5F), -std::sqrt(0.5F), 1}));
    EXPECT_TRUE(is_near(posed(model, 1, 99), {0, -1, 1}));
    EXPECT_TRUE(is_near(posed(model, 2, 10), {0, 1, 1}));
}

TEST(Models, XMovesAMeshWithItsFrame) {
    const Model model = load("a.x", test::x_file());
    EXPECT_EQ(model.surfaces.at(0).vertices.at(0).position, glm::vec3(2, 0, 1));
    EXPECT_EQ(model.surfaces[0].vertices[0].color, Pixel(255));
    EXPECT_TRUE(is_near(posed(model, 0, 5), {4, 0, 1}));
    EXPECT_FLOAT_EQ(model.radius, std::sqrt(0.5F));
    EXPECT_GE(model.animated_radius + 1e-4F, glm::distance(posed(model, 1, 10), model.center));
}

TEST(Models, GltfIsMirroredAlongZAndTimedInSeconds) {
    const Model model = load("a.gltf", test::gltf_file(true));
    const Surface& surface = model.surfaces.at(0);
    EXPECT_EQ(surface.texture_slot, 1);
    EXPECT_EQ(surface.vertices.at(2).position, glm::vec3(0, 1, -1));
    EXPECT_EQ(surface.vertices[2].color, Pixel(255, 0, 0, 0));
    EXPECT_EQ(surface.vertices[1].uv, glm::vec2(1));
    EXPECT_EQ(surface.vertices[2].uv, glm::vec2(0));
    expect_facing(surface, {0, 0, -1});
    EXPECT_EQ(model.animations.at(1).name, "jump");
    EXPECT_TRUE(is_near(posed(model, 2, 2), {0, 0, -2}));
    EXPECT_TRUE(is_near(posed(model, 2, 1.9F, 1), {0, 1, -1}));
    EXPECT_TRUE(is_near(posed(model, 2, 2.1F, 1), {0, 2, -1}));
    EXPECT_TRUE(is_near(posed(model, 2, 2, 7), {0, 1, -1}));
    EXPECT_EQ(encode_model(load("a.glb", test::glb_file())), encode_model(model));
}

TEST(Models, GltfMovesAMeshWithItsNode) {
    const Model model = load("a.gltf", test::gltf_file(false));
    EXPECT_TRUE(is_near(model.surfaces.at(0).vertices.at(2).position, {0, 1, -2}));
    EXPECT_TRUE(is_near(posed(model, 2, 2), {0, -1, -2}));
}

TEST(Models, BadGltfIsRefusedWithItsCause) {
    const std::array<const char*, 3> cases[] = {
        {R"("count": 3)", R"("count": 99)", "past its buffer"},
        {R"("count": 3)", R"("count": 4000000000)", "too many"},
        {R"("POSITION": 0)", R"("POSITION": 3)", "wrong type"},
        {R"("joints": [1])", R"("joints": [5])", "doesn't have"},
        {R"("children": [0])", R"("children": [1])", "own ancestor"},
        {"STEP", "CUBICSPLINE", "CUBICSPLINE"},
        {R"("skins")", R"("extensionsRequired": ["draco"], "skins")", "draco"},
    };
    for (const auto& [from, to, cause] : cases)
        EXPECT_THAT(refusal("a.gltf", replaced(test::gltf_file(true), from, to)), HasSubstr(cause));
}

TEST(Models, FilesThatAModelNamesAreNotRead) {
    const test::ScratchFolder folder;
    platform::write_file(folder / "data.bin", std::string(128, '\0'));
    const std::string uri = '"' + (folder / "data.bin").string() + R"(", "name": "data:)";
    EXPECT_THAT(refusal("a.gltf", replaced(test::gltf_file(true), R"("data:)", uri)), HasSubstr("not found"));
}

TEST(Models, TruncatedFilesAndWrongLengthsAreRefused) {
    for (const auto& [name, bytes] : {std::pair{"a.b3d", test::b3d_file()}, {"a.glb", test::glb_file()}})
        for (std::size_t tenths = 0; tenths < 10; ++tenths)
            EXPECT_THAT(refusal(name, bytes.substr(0, bytes.size() * tenths / 10)), HasSubstr(name));
    for (const char* length : {"\xFF\xFF\xFF\x7F", "\xF8\xFF\xFF\xFF"}) {
        std::string b3d = test::b3d_file();
        EXPECT_THAT(refusal("a.b3d", b3d.replace(b3d.find("BONE"), 8, std::string("JUNK") + length)),
                    HasSubstr("wrong length"));
    }
    EXPECT_THAT(refusal("a.x", replaced(test::x_file(), "Mesh { 3", "Mesh { 100000000")), HasSubstr("a.x"));
    EXPECT_THAT(refusal("a.x", test::x_file().substr(0, 170)), HasSubstr("cut short"));
    EXPECT_THAT(refusal("a.obj", "no faces"), HasSubstr("no mesh"));
    EXPECT_THAT(refusal("a.md2", ""), HasSubstr("not an .obj"));
}

TEST(Models, AreCachedByContent) {
    const test::ScratchFolder folder;
    Cache cache(folder / "cache.sqlite");
    const std::string first = encode_model(load("a.b3d", test::b3d_file(), &cache));
    const auto absent = folder / "no-importer";
    EXPECT_EQ(encode_model(import_model(absent, "b.b3d", test::b3d_file(), &cache)), first);
    EXPECT_THAT(error_of([&] { import_model(absent, "a.b3d", "changed", &cache); }), HasSubstr("no-importer"));
}

TEST(Models, TheImportersAnswerIsChecked) {
    const Model good = load("a.b3d", test::b3d_file());
    const std::function<void(Model&)> faults[] = {
        [](Model& it) { it.surfaces[0].indices[0] = 3; },
        [](Model& it) { it.surfaces[0].indices.pop_back(); },
        [](Model& it) { it.surfaces[0].texture_slot = -1; },
        [](Model& it) { it.surfaces[0].vertices[0].joints[3] = 9; },
        [](Model& it) { it.surfaces[0].vertices[0].weights[3] = 9; },
        [](Model& it) { it.surfaces[0].vertices[0].uv.x = NAN; },
        [](Model& it) { it.surfaces[0].vertices[0].position.x = 1e38F; },
        [](Model& it) { it.joints[1].parent = 1; },
        [](Model& it) { it.animations[0].joints[0].joint = 9; },
        [](Model& it) { it.animations[0].joints[0].rotation.values.pop_back(); },
    };
    for (const auto& fault : faults) {
        Model model = good;
        fault(model);
        EXPECT_THROW(decode_model(encode_model(model)), wire::FormatError) << "fault " << &fault - faults;
    }

    const std::string encoded = encode_model(good);
    test::check_property(
        [&] {
            std::string bytes = encoded;
            bytes[*rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, bytes.size()))] = *rc::gen::arbitrary<char>();
            Model model;
            if (error_of([&] { model = decode_model(bytes); }).empty())
                RC_ASSERT(std::isfinite(glm::length(posed(model, 1, 5))));
        },
        500);
}

TEST(ChildProcess, IsHeldToItsLimits) {
    using namespace std::chrono_literals;
    const std::string large(1 << 20, 'x');
    EXPECT_EQ(run_child("/bin/cat", "-", large, large.size(), 60s).output, large);
    EXPECT_THROW(run_child("/bin/cat", "-", large, 1000, 60s), std::runtime_error);
    EXPECT_THROW(run_child("/bin/sleep", "1000", "", 1000, 20ms), std::runtime_error);
    EXPECT_EQ(run_child("/bin/false", "", large, 1000, 60s).exit_status, 1);
}

} // namespace
} // namespace welkin::media
