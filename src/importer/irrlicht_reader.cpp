#include "importer/irrlicht_reader.h"

#include "importer/irrlicht_files.h"
#include "wire/format_error.h"

#include <glm/gtc/type_ptr.hpp>

#include <algorithm>

// The process ends after one model, so nothing of Irrlicht's is ever released.
namespace welkin::importer {
namespace {

using IrrlichtJoint = irr::scene::ISkinnedMesh::SJoint;

template <typename Item>
std::span<const Item> items(const irr::core::array<Item>& array) {
    return {array.const_pointer(), array.size()};
}

glm::vec3 convert(const irr::core::vector3df& vector) {
    return {vector.X, vector.Y, vector.Z};
}

/// Irrlicht's joints turn the opposite way to their quaternions.
glm::quat convert(const irr::core::quaternion& rotation) {
    return {rotation.W, -rotation.X, -rotation.Y, -rotation.Z};
}

glm::mat4 convert(const irr::core::matrix4& matrix) {
    return glm::make_mat4(matrix.pointer());
}

template <typename Key, typename Value>
auto convert(const irr::core::array<Key>& source, Value Key::*value) {
    media::Keys<decltype(convert(Value()))> keys;
    for (const Key& key : items(source)) {
        keys.frames.push_back(key.frame);
        keys.values.push_back(convert(key.*value));
    }
    return keys;
}

/// Keeps the last complaint as the reason for a failure, and the log off standard output.
struct LastComplaint : irr::IEventReceiver {
    bool OnEvent(const irr::SEvent& event) override {
        if (event.EventType == irr::EET_LOG_TEXT_EVENT && event.LogEvent.Level >= irr::ELL_WARNING)
            if (const std::string_view line = event.LogEvent.Text; line.find("texture") == std::string_view::npos)
                text = line;
        return true;
    }

    std::string text;
};

const irr::video::S3DVertex& vertex_at(const irr::scene::IMeshBuffer& buffer, irr::u32 index) {
    const auto stride = irr::video::getVertexPitchFromType(buffer.getVertexType());
    const char* first = static_cast<const char*>(buffer.getVertices());
    return *reinterpret_cast<const irr::video::S3DVertex*>(first + index * stride);
}

/// Where a file has no vertex colours, Irrlicht fills in the materials' colours, which Luanti never shows.
bool has_own_colors(const irr::scene::IMesh& mesh, const irr::scene::IMeshBuffer& buffer) {
    std::vector<irr::u32> material_colors;
    material_colors.reserve(mesh.getMeshBufferCount());
    for (irr::u32 i = 0; i < mesh.getMeshBufferCount(); ++i)
        material_colors.push_back(mesh.getMeshBuffer(i)->getMaterial().DiffuseColor.color);
    for (irr::u32 i = 0; i < buffer.getVertexCount(); ++i)
        if (std::ranges::find(material_colors, vertex_at(buffer, i).Color.color) == material_colors.end())
            return true;
    return false;
}

media::Surface read_surface(const irr::scene::IMesh& mesh, int slot) {
    const irr::scene::IMeshBuffer& buffer = *mesh.getMeshBuffer(slot);
    if (buffer.getVertexCount() > 1 << 16)
        throw wire::FormatError("more than 65536 vertices share one material");

    media::Surface surface{.texture_slot = slot};
    surface.indices.assign(buffer.getIndices(), buffer.getIndices() + buffer.getIndexCount());
    const bool colored = has_own_colors(mesh, buffer);
    for (irr::u32 i = 0; i < buffer.getVertexCount(); ++i) {
        const auto& [position, normal, color, uv] = vertex_at(buffer, i);
        surface.vertices.push_back({convert(position), convert(normal), {uv.X, uv.Y}});
        if (colored)
            surface.vertices.back().color = {color.getRed(), color.getGreen(), color.getBlue(), color.getAlpha()};
    }
    return surface;
}

/// Adds the joint and all below it. B3D states a joint's rest as a transform, and X as a matrix.
void read_joint(const IrrlichtJoint& source, int parent, bool is_x, Draft& draft) {
    media::Model& model = draft.model;
    const int index = static_cast<int>(model.joints.size());
    media::Joint& joint = model.joints.emplace_back(media::Joint{.name = source.Name.c_str(), .parent = parent});
    if (is_x) {
        joint.rest_matrix = convert(source.LocalMatrix);
        if (!source.Weights.empty())
            draft.inverse_binds[index] = convert(source.GlobalInversedMatrix);
    } else {
        joint.rest = {convert(source.Animatedposition), convert(source.Animatedrotation),
                      convert(source.Animatedscale)};
    }

    using Mesh = irr::scene::ISkinnedMesh;
    model.animations.front().joints.push_back({index, convert(source.PositionKeys, &Mesh::SPositionKey::position),
                                               convert(source.RotationKeys, &Mesh::SRotationKey::rotation),
                                               convert(source.ScaleKeys, &Mesh::SScaleKey::scale)});
    for (const Mesh::SWeight& weight : items(source.Weights))
        add_weight(model.surfaces.at(weight.buffer_id).vertices.at(weight.vertex_id), index, weight.strength);
    for (const irr::u32 surface : items(source.AttachedMeshes))
        draft.rigid_surfaces[surface] = index;
    for (const IrrlichtJoint* child : items(source.Children))
        read_joint(*child, index, is_x, draft);
}

void read_skeleton(const irr::scene::ISkinnedMesh& mesh, bool is_x, Draft& draft) {
    const auto joints = items(mesh.getAllJoints());
    std::map<const IrrlichtJoint*, int> parent_counts;
    for (const IrrlichtJoint* joint : joints)
        for (const IrrlichtJoint* child : items(joint->Children))
            if (++parent_counts[child] > 1)
                throw wire::FormatError("a joint has two parents");
    draft.model.animations.emplace_back();
    for (const IrrlichtJoint* joint : joints)
        if (!parent_counts.contains(joint))
            read_joint(*joint, -1, is_x, draft);
}

/// Irrlicht makes up normals for such a file, but mixes up those of different materials.
bool is_b3d_without_normals(std::string_view bytes) {
    constexpr std::size_t tag_to_flags = 8;
    for (std::size_t at = bytes.find("VRTS"); at != std::string_view::npos; at = bytes.find("VRTS", at + 1))
        if (at + tag_to_flags < bytes.size() && (bytes[at + tag_to_flags] & 1) != 0)
            return false;
    return bytes.starts_with("BB3D");
}

/// Irrlicht would return whatever it had read so far.
bool is_unfinished_x_text(std::string_view bytes) {
    if (!bytes.starts_with("xof ") || bytes.find("txt") != 8)
        return false;
    int open_braces = 0;
    for (std::size_t at = 0; at < bytes.size(); ++at) {
        if (bytes[at] == '#' || bytes.substr(at).starts_with("//"))
            at = std::min(bytes.find_first_of("\r\n", at), bytes.size());
        else if (bytes[at] == '"')
            at = std::min(bytes.find('"', at + 1), bytes.size());
        else
            open_braces += (bytes[at] == '{') - (bytes[at] == '}');
    }
    return open_braces > 0;
}

irr::scene::IMeshLoader& start_loader(const std::string& file_name, LastComplaint& complaint) {
    irr::SIrrlichtCreationParameters options;
    options.DriverType = irr::video::EDT_NULL;
    options.EventReceiver = &complaint;
    options.LoggingLevel = irr::ELL_WARNING;
    irr::IrrlichtDevice* device = irr::createDeviceEx(options);
    if (device == nullptr)
        throw std::runtime_error("Irrlicht didn't start");

    device->getFileSystem()->addFileArchive(new CatchAllArchive(*device->getFileSystem()));
    irr::scene::ISceneManager& scene = *device->getSceneManager();
    scene.getParameters()->setAttribute(irr::scene::OBJ_LOADER_IGNORE_MATERIAL_FILES, true);
    for (irr::u32 i = 0; i < scene.getMeshLoaderCount(); ++i)
        if (scene.getMeshLoader(i)->isALoadableFileExtension(file_name.c_str()))
            return *scene.getMeshLoader(i);
    throw wire::FormatError("unknown format");
}

} // namespace

Reader irrlicht_reader(const std::string& format) {
    static LastComplaint complaint;
    const std::string name = "model." + format;
    return [format, name, &loader = start_loader(name, complaint)](std::string_view bytes) {
        if (is_unfinished_x_text(bytes))
            throw wire::FormatError("the file is cut short");
        const irr::scene::IAnimatedMesh* mesh = loader.createMesh(new StrictFile(bytes, name.c_str()));
        if (mesh == nullptr)
            throw wire::FormatError(complaint.text.empty() ? "the file holds no mesh" : complaint.text);

        Draft draft;
        for (irr::u32 i = 0; i < mesh->getMeshBufferCount(); ++i)
            draft.model.surfaces.push_back(read_surface(*mesh, i));
        if (is_b3d_without_normals(bytes))
            for (media::Surface& surface : draft.model.surfaces)
                for (media::ModelVertex& vertex : surface.vertices)
                    vertex.normal = {};
        if (mesh->getMeshType() == irr::scene::EAMT_SKINNED)
            read_skeleton(static_cast<const irr::scene::ISkinnedMesh&>(*mesh), format == "x", draft);
        return draft;
    };
}

} // namespace welkin::importer
