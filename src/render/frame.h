#pragma once

#include "clouds/scene.h"
#include "distant/region.h"
#include "mesh/block_mesh.h"
#include "mesh/tile_textures.h"
#include "particles/scene.h"
#include "render/camera.h"
#include "render/sky/sky_frame.h"

#include <memory>

namespace welkin::lights {
class Field;
}

namespace welkin::render {

struct EntityFrame;
struct Marks;

struct MeshUpdate {
    glm::ivec3 block;
    std::optional<mesh::BlockMesh> mesh; ///< Empty to forget the block.
};

struct TerrainFrame {
    /// With other textures than the last frame's, all earlier meshes are forgotten. With none, there is no terrain.
    std::shared_ptr<const mesh::TileTextures> textures;
    /// The renderer keeps the meshes, so it must be given every frame that has any.
    std::vector<MeshUpdate> updates;
    float range = 0;
    /// The eye is inside the ground, and walls don't limit what it sees.
    bool through_walls = false;
    float wave_height = 0;
    /// At least `range`, or 0 for no distant terrain, whose meshes are then forgotten.
    float distant_range = 0;
    std::vector<distant::MeshUpdate> distant_updates;
};

/// In nodes from the eye. The colour is the sky's.
struct Fog {
    float start = 0;
    float end = 0;
};

/// All that it takes to draw one picture, with no GL in it. Play, the preview and tests each make their own.
struct Frame {
    Camera camera;
    /// Drives animated tiles and waves.
    double seconds = 0;

    const SkyFrame* sky = nullptr;
    TerrainFrame terrain;
    const EntityFrame* entities = nullptr;
    const Marks* marks = nullptr; ///< On what the player points at.
    std::optional<clouds::Scene> clouds;
    glm::vec4 cloud_color{};
    const particles::Scene* particles = nullptr;
    std::optional<Fog> fog;
    /// What full sky light multiplies a surface by, before the layers' lights.
    glm::vec3 daylight{1};
    /// Null when no dynamic light is in view.
    const lights::Field* lights = nullptr;
    /// Blocks within this many nodes of the eye take it in twice the detail.
    float fine_light_range = 0;
    /// Over the whole world, as under water.
    glm::vec4 screen_tint{};
};

} // namespace welkin::render
