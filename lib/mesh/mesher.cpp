#include "mesh/mesher.h"

#include "mesh/cubes.h"
#include "mesh/fluids/fluid_mesher.h"
#include "mesh/shaped_nodes.h"
#include "mesh/sight_lines.h"

namespace welkin::mesh {

const int Mesher::reach = Volume::margin;

struct Mesher::Stages {
    explicit Stages(const Appearance& appearance) : bench(appearance) {}

    void begin(glm::ivec3 block, const world::Neighborhood& blocks) {
        bench.volume.load(blocks);
        bench.lighting.forget();
        bench.sink.begin(block);
    }

    Workbench bench;
    FluidMesher fluids{bench};
};

Mesher::Mesher(std::shared_ptr<const Appearance> appearance, bool merge_faces)
    : appearance_(std::move(appearance)), stages_(std::make_unique<Stages>(*appearance_)) {
    stages_->bench.merge_faces = merge_faces;
}

Mesher::~Mesher() = default;

BlockMesh Mesher::build(glm::ivec3 block, const world::Neighborhood& blocks) {
    Workbench& bench = stages_->bench;
    stages_->begin(block, blocks);
    mesh_cubes(bench);
    mesh_shaped_nodes(bench);
    stages_->fluids.mesh();

    BlockMesh mesh = bench.sink.finish();
    mesh.sight_lines = find_sight_lines(bench.volume);
    return mesh;
}

BlockMesh Mesher::build_node(glm::ivec3 position, const world::Neighborhood& blocks) {
    Workbench& bench = stages_->bench;
    stages_->begin(world::block_around(position), blocks);
    bench.volume.single_out(world::place_in_block(position));
    mesh_cubes(bench);
    mesh_shaped_nodes(bench);
    return bench.sink.finish();
}

bool is_empty(const world::Block& block, const Appearance& appearance) {
    const content::ContentId content = block.at({}).content;
    return block.is_uniform() && appearance.look(content).draw_type == content::DrawType::airlike &&
           !appearance.traits(content).may_hold_water;
}

} // namespace welkin::mesh
