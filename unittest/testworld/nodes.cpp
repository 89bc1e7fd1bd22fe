#include "testworld/nodes.h"

namespace welkin::test {
namespace {

using namespace content;

std::string plain(const std::string& color) {
    return "[fill:16x16:" + color;
}

NodeDefinition cube(std::string name, const std::string& texture) {
    NodeDefinition node{.name = std::move(name)};
    node.tiles.fill({.texture = texture});
    return node;
}

NodeDefinition open(NodeDefinition node, DrawType type, AlphaMode alpha = AlphaMode::clip) {
    node.draw_type = type;
    node.alpha = alpha;
    node.stores_light = node.passes_light = true;
    return node;
}

NodeDefinition boxes(std::string name, std::vector<Box> fixed) {
    NodeDefinition node = open(cube(std::move(name), plain("#c8c8c8")), DrawType::nodebox);
    node.param2 = Param2::facedir;
    node.node_box = {NodeBox::Kind::fixed, std::move(fixed)};
    return node;
}

void define_liquid(NodeTable& table, Id source_id, const std::string& name, const std::string& color, int light) {
    NodeDefinition node = open(cube(name, plain(color)), DrawType::liquid, AlphaMode::blend);
    for (TileDefinition& tile : node.tiles)
        tile.backface_culling = false;
    node.special_tiles.fill({.texture = plain(color) + "^[transformFX", .backface_culling = false});
    node.liquid = LiquidType::source;
    node.liquid_source = name;
    node.liquid_flowing = name + "_flow";
    node.light_source = light;
    node.waving = Waving::liquid;
    node.walkable = false;
    node.swimmable = true;
    node.move_resistance = 1;
    node.post_effect_color = {0, 0, 255, 51};
    table.define(source_id, node);
    node.name = node.liquid_flowing;
    node.draw_type = DrawType::flowing_liquid;
    node.liquid = LiquidType::flowing;
    node.param2 = Param2::flowing_liquid;
    table.define(source_id + 1, node);
}

void define_partial_nodes(NodeTable& table) {
    constexpr Box lower_half{{-0.5F, -0.5F, -0.5F}, {0.5F, 0, 0.5F}};
    NodeDefinition half = boxes("slab", {lower_half});
    table.define(slab, half);
    half.groups = {{"waterloggable", 1}};
    table.define(sponge, half);
    half.groups = {{"waterloggable", -1}};
    table.define(raft, half);
    half.stores_light = half.passes_light = false;
    table.define(dull_slab, half);
    table.define(stair, boxes("stair", {lower_half, {{-0.5F, 0, 0}, {0.5F, 0.5F, 0.5F}}}));
    table.define(trapdoor, boxes("trapdoor", {{{-0.5F, -0.5F, 0.375F}, {0.5F, 0.5F, 0.5F}}}));
    table.define(carpet, boxes("carpet", {{{-0.5F, -0.5F, -0.5F}, {0.5F, -0.4375F, 0.5F}}}));
    table.define(fence, open(cube("fence", plain("#804000")), DrawType::fencelike));
    table.define(statue, open(cube("statue", plain("#ffff00")), DrawType::mesh));

    NodeDefinition plant = open(cube("grass", "[combine:16x16^[fill:2x16:7,0:#00c000"), DrawType::plantlike);
    plant.tiles[0].backface_culling = false;
    plant.waving = Waving::plant;
    plant.walkable = false;
    table.define(grass, plant);
}

void define_decorated_cubes(NodeTable& table) {
    NodeDefinition tinted = cube("painted", plain("#c8c8c8"));
    tinted.param2 = Param2::color;
    tinted.palette = "[fill:2x1:#ffffff^[fill:1x1:1,0:#00ff00";
    tinted.overlay_tiles.fill({.texture = "[combine:16x16^[fill:8x16:0,0:#ff0000", .color = white});
    table.define(painted, tinted);

    NodeDefinition animated = cube("blinker", "[fill:16x48:#ff0000^[fill:16x16:0,16:#00ff00^[fill:16x16:0,32:#0000ff");
    for (TileDefinition& tile : animated.tiles)
        tile.animation = {Animation::Kind::vertical_strip, {16, 16}, 3};
    table.define(blinker, animated);

    NodeDefinition aligned =
        cube("mural", "[fill:2x2:#ff0000^[fill:1x1:1,0:#00ff00^[fill:1x1:0,1:#0000ff^[fill:1x1:1,1:#ffffff");
    for (TileDefinition& tile : aligned.tiles) {
        tile.world_aligned = true;
        tile.scale = 2;
    }
    table.define(mural, aligned);
}

/// One upright triangle.
media::Model small_model(const std::string&) {
    media::Surface surface{.indices = {0, 1, 2}};
    for (const glm::vec3 position : {glm::vec3(-0.3F, -0.5F, 0), glm::vec3(0, 0.3F, 0), glm::vec3(0.3F, -0.5F, 0)})
        surface.vertices.push_back({position, {0, 0, -1}});
    return {{surface}};
}

} // namespace

NodeTable test_nodes() {
    NodeTable table;
    table.define(stone, cube("stone", plain("#c8c8c8")));
    table.define(dirt, cube("dirt", plain("#805030") + "^[fill:8x8:0,0:#402010"));
    NodeDefinition emitter = cube("lamp", plain("#c8c8c8"));
    emitter.light_source = 14;
    table.define(lamp, emitter);
    table.define(glass, open(cube("glass", "[combine:16x16^[fill:16x1:0,0:#ffffff^[fill:1x16:0,0:#ffffff"),
                             DrawType::glasslike));
    table.define(red_glass, open(cube("red_glass", plain("#ff000080")), DrawType::glasslike, AlphaMode::blend));
    table.define(blue_glass, open(cube("blue_glass", plain("#0000ff80")), DrawType::glasslike, AlphaMode::blend));
    NodeDefinition foliage = open(cube("leaves", "[combine:16x16^[fill:8x16:0,0:#008000"), DrawType::allfaces_optional);
    foliage.special_tiles.fill({.texture = "[combine:16x16^[fill:12x16:0,0:#008000"});
    foliage.waving = Waving::plant;
    table.define(leaves, foliage);
    define_liquid(table, water, "water", "#00ff0080", 0);
    define_liquid(table, lava, "lava", "#ff8000", 13);
    define_partial_nodes(table);
    define_decorated_cubes(table);
    return table;
}

std::shared_ptr<const mesh::Appearance> appearance_of(NodeTable nodes, const mesh::Options& options) {
    media::Library library;
    library.add("unknown_node.png", media::encode_png(media::Image({16, 16}, {255, 0, 255, 255})));
    std::vector<std::string> problems;
    auto appearance = std::make_shared<const mesh::Appearance>(std::make_shared<const NodeTable>(std::move(nodes)),
                                                               library, small_model, options, problems);
    if (!problems.empty())
        throw std::runtime_error(problems.front());
    return appearance;
}

} // namespace welkin::test
