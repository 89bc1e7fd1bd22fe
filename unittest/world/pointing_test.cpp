#include "content/tool.h"
#include "world/placement.h"
#include "world/ray.h"

#include "support/property.h"
#include "testworld/plot.h"

#include <glm/geometric.hpp>

#include <random>

namespace welkin::world {
namespace {

using namespace content;

enum Id : ContentId { rock, step, door, pole, pane, torch, snow, brine, veil, ghost, furnace, dyed_sign, lever };

NodeTable pointing_nodes() {
    using Kind = NodeBox::Kind;
    const Box thin{{-0.1F, -0.5F, -0.1F}, {0.1F, 0.1F, 0.1F}};
    NodeBox joined{Kind::connected, {thin}, {{}}};
    joined.connections[0].joined[5] = {{{0, -0.5F, -0.1F}, {0.5F, 0.5F, 0.1F}}};
    NodeTable nodes;
    nodes.define(rock, {.name = "rock", .groups = {{"stone", 1}}});
    nodes.define(step, {.name = "step",
                        .param2 = Param2::facedir,
                        .selection_box = {Kind::fixed,
                                          {{glm::vec3(-0.5F), {0.5F, 0, 0.5F}}, {{-0.5F, 0, 0}, glm::vec3(0.5F)}}}});
    nodes.define(door, {.name = "door",
                        .param2 = Param2::facedir,
                        .selection_box = {Kind::fixed, {{glm::vec3(-0.5F), {0.5F, 1.5F, -0.4F}}}}});
    nodes.define(pole, {.name = "pole",
                        .param2 = Param2::facedir,
                        .selection_box = {Kind::fixed, {{{-0.2F, -0.5F, -0.2F}, {0.2F, 2.4F, 0.2F}}}}});
    nodes.define(pane, {.name = "pane",
                        .draw_type = DrawType::nodebox,
                        .connects_to = {rock},
                        .node_box = joined,
                        .selection_box = joined});
    nodes.define(torch, {.name = "torch",
                         .groups = {{"attached_node", 1}},
                         .param2 = Param2::wallmounted,
                         .draw_type = DrawType::torchlike,
                         .walkable = false,
                         .selection_box = {Kind::wallmounted, {thin, thin, thin}}});
    nodes.define(snow, {.name = "snow",
                        .param2 = Param2::leveled,
                        .walkable = false,
                        .buildable_to = true,
                        .dig_prediction = "",
                        .selection_box = {Kind::leveled, {whole_node}}});
    nodes.define(brine, {.name = "brine", .pointability = Pointability::through, .liquid = LiquidType::source});
    nodes.define(veil, {.name = "veil", .pointability = Pointability::blocking});
    nodes.define(ghost, {.name = "ghost", .pointability = Pointability::through, .dig_prediction = "boulder"});
    nodes.define(furnace, {.name = "furnace", .param2 = Param2::color_facedir});
    nodes.define(dyed_sign,
                 {.name = "dyed_sign", .param2 = Param2::color_wallmounted, .draw_type = DrawType::signlike});
    nodes.define(lever, {.name = "lever", .groups = {{"attached_node", 2}}, .param2 = Param2::four_dir});
    return nodes;
}

struct Pointing : testing::Test {
    Pointing() {
        for (ContentId id = rock; id <= lever; ++id)
            items.items[nodes[id].name] = {.name = nodes[id].name, .placement_prediction = nodes[id].name};
        items.aliases["boulder"] = "rock";
    }

    std::optional<NodeHit> look_north(glm::dvec3 from, double length = 10) const {
        return NodePointer(plot.map, nodes).cast({from, {0, 0, 1}, length}, item);
    }
    Placement place(const ItemStack& stack, glm::ivec3 under, Side face, glm::dvec3 feet = {0, 0, -3}) const {
        return predict_placement(plot.map, nodes, items, {stack, under, under + side_steps[face], feet});
    }

    NodeTable nodes = pointing_nodes();
    ItemTable items;
    ItemDefinition item;
    test::Plot plot;
};

/// Tries the plane of each face in turn.
double plain_distance(const Ray& ray, glm::dvec3 min, glm::dvec3 max) {
    const auto holds = [&](glm::dvec3 point) { return glm::distance(glm::clamp(point, min, max), point) < 1e-9; };
    double nearest = holds(ray.origin) ? 0 : INFINITY;
    for (int axis = 0; axis < 3; ++axis)
        for (const double plane : {min[axis], max[axis]})
            if (const double distance = (plane - ray.origin[axis]) / ray.direction[axis];
                distance >= 0 && distance <= ray.length && holds(ray.origin + distance * ray.direction))
                nearest = std::min(nearest, distance);
    return nearest;
}

TEST_F(Pointing, FindsWhatTryingEveryBoxFinds) {
    constexpr int radius = 6;
    const NodePointer pointer(plot.map, nodes);
    int hits = 0;
    int misses = 0;
    test::check_property([&](unsigned seed) {
        std::mt19937 random(seed);
        const auto within = [&](double limit) { return (random() / 2147483648.0 - 1) * limit; };
        std::vector<std::pair<glm::dvec3, glm::dvec3>> boxes;
        for_each_position(glm::ivec3(-radius), glm::ivec3(radius), [&](glm::ivec3 position) {
            const ContentId id = random() % 12 == 0 ? random() % (ghost + 1) : air_id;
            plot.put(position, id, random() % 128);
        });
        for_each_position(glm::ivec3(-radius), glm::ivec3(radius), [&](glm::ivec3 position) {
            if (nodes[plot.map.node(position).content].pointability != Pointability::through)
                for (const Box& box : selection_boxes(plot.map, nodes, position))
                    boxes.emplace_back(glm::dvec3(position) + glm::dvec3(box.min),
                                       glm::dvec3(position) + glm::dvec3(box.max));
        });
        for (int count = 0; count < 40; ++count) {
            glm::dvec3 direction{within(1), within(1), within(1)};
            for (int flat = 0; flat < count % 3; ++flat)
                direction[random() % 3] = 0;
            const Ray ray{{within(radius), within(radius), within(radius)}, glm::normalize(direction), 6 + within(6)};
            double expected = INFINITY;
            for (const auto& [min, max] : boxes)
                expected = std::min(expected, plain_distance(ray, min, max));
            const std::optional<NodeHit> hit = pointer.cast(ray, item);
            RC_ASSERT(hit.has_value() == std::isfinite(expected));
            ++(hit ? hits : misses);
            if (hit) {
                RC_ASSERT(std::abs(hit->distance - expected) < 1e-9);
                RC_ASSERT(pointer.cast_at(hit->under, ray, item)->distance == hit->distance);
                RC_ASSERT(hit->distance == 0 || glm::dot(glm::dvec3(hit->normal), ray.direction) < 0);
            }
        }
    });
    EXPECT_GT(hits, 500);
    EXPECT_GT(misses, 500);
}

TEST_F(Pointing, StopsAtItsRange) {
    plot.put({0, 0, 4}, rock);
    EXPECT_FALSE(look_north({0, 0, 0}, 3.4));
    EXPECT_EQ(look_north({0, 0, 0}, 3.6)->above, glm::ivec3(0, 0, 3));
}

TEST_F(Pointing, TheCellInFrontOfAnOverhangIsBesideTheOverhang) {
    plot.put({0, 0, 4}, door);
    const NodeHit hit = *look_north({0, 1.2, 0});
    EXPECT_EQ(hit.under, glm::ivec3(0, 0, 4));
    EXPECT_EQ(hit.above, glm::ivec3(0, 1, 3));
}

TEST_F(Pointing, ConnectedBoxesFollowTheirNeighbours) {
    plot.put({0, 0, 4}, pane);
    EXPECT_FALSE(look_north({0.3, 0, 0}));
    plot.put({1, 0, 4}, rock);
    EXPECT_EQ(look_north({0.3, 0, 0})->under, glm::ivec3(0, 0, 4));
}

TEST_F(Pointing, AnItemsRulesComeBeforeLiquidsAndTheNodesOwn) {
    plot.put({0, 0, 1}, ghost);
    plot.put({0, 0, 2}, brine);
    plot.put({0, 0, 3}, rock);
    plot.put({0, 0, 4}, veil);
    EXPECT_EQ(look_north({})->under.z, 3);
    item.points_at_liquids = true;
    EXPECT_EQ(look_north({})->under.z, 2);
    item.node_pointing = {{{"brine", Pointability::through}},
                          {{"stone", Pointability::blocking}, {"stone", Pointability::through}}};
    EXPECT_EQ(look_north({})->under.z, 4);
    EXPECT_TRUE(look_north({})->blocks);
    item.node_pointing.by_name.push_back({"ghost", Pointability::pointable});
    EXPECT_EQ(look_north({})->under.z, 1);
}

TEST_F(Pointing, PlacesInFrontOfWhatIsSolidAndIntoWhatGivesWay) {
    plot.put({0, 0, 0}, rock);
    EXPECT_EQ(place({"rock"}, {0, 0, 0}, up).position, glm::ivec3(0, 1, 0));
    plot.put({0, 1, 0}, snow);
    EXPECT_EQ(place({"rock"}, {0, 1, 0}, up).position, glm::ivec3(0, 1, 0));
    plot.put({1, 0, 0}, step);
    EXPECT_EQ(place({"rock"}, {0, 0, 0}, east).outcome, Placement::Outcome::fails);
    EXPECT_EQ(place({"stick"}, {0, 0, 0}, west).outcome, Placement::Outcome::unknown);
    plot.put({31, 0, 0}, rock);
    EXPECT_EQ(place({"rock"}, {31, 0, 0}, east).outcome, Placement::Outcome::fails) << "not loaded";
}

TEST_F(Pointing, APlacedNodeIsTurnedAndColoured) {
    plot.put({0, 0, 0}, rock);
    const decltype(ItemStack::metadata) red{{"palette_index", "255"}};
    EXPECT_EQ(place({"torch"}, {0, 0, 0}, south).node.param2, 4);
    EXPECT_EQ(place({"furnace", 1, 0, red}, {0, 0, 0}, up, {3, 0, 1}).node.param2, 0xe3);
    EXPECT_EQ(place({"dyed_sign", 1, 0, red}, {0, 0, 0}, up).node.param2, 0xf9);
    items.items["dyed_sign"].turns_on_floors = true;
    EXPECT_EQ(place({"dyed_sign"}, {0, 0, 0}, up).node.param2, 7);
    items.items["furnace"].place_param2 = 5;
    EXPECT_EQ(place({"furnace", 1, 0, red}, {0, 0, 0}, up).node.param2, 5);
}

TEST_F(Pointing, AnAttachedNodeNeedsSomethingWalkableToHoldIt) {
    plot.put({0, 0, 0}, rock);
    plot.put({5, 0, 0}, torch);
    EXPECT_EQ(place({"torch"}, {5, 0, 0}, up).outcome, Placement::Outcome::fails);
    EXPECT_EQ(place({"lever"}, {0, 0, 0}, west, {-4, 0, 0}).outcome, Placement::Outcome::places);
    EXPECT_EQ(place({"lever"}, {0, 0, 0}, up, {-4, 0, 0}).outcome, Placement::Outcome::fails);
}

TEST_F(Pointing, ADugNodeBecomesItsPrediction) {
    EXPECT_EQ(predict_dig(nodes, items, {rock}), Node{air_id});
    EXPECT_EQ(predict_dig(nodes, items, {ghost}), Node{rock});
    EXPECT_FALSE(predict_dig(nodes, items, {snow}));
}

constexpr int oldest = 41;
constexpr int newest = 53;

ItemTable toolbox() {
    ItemTable table;
    table.items[""] = {.range = 5, .tool = ToolCapabilities{.digging = {{"crumbly", 0, 1, {{3, 0.7F}}}}}};
    table.items["stick"] = {.name = "stick"};
    table.items["paw"] = {.name = "paw", .range = 2, .tool = ToolCapabilities{.digging = {{"choppy", 0, 0, {{1, 9}}}}}};
    table.items["pick"] = {
        .name = "pick",
        .tool = ToolCapabilities{
            2, 0, {{"cracky", 20, 3, {{1, 6}, {2, 3}}}, {"snappy", 20, 1, {{1, 1.5F}}}}, {{"fleshy", 8}}}};
    return table;
}

TEST(Tools, DigByTheQuickestGroupThatTheirLevelAllows) {
    const ItemTable items = toolbox();
    const Tool pick(items, {"pick"}, {}, newest);
    EXPECT_EQ(pick.dig({{"cracky", 1}})->seconds, 2);
    EXPECT_EQ(pick.dig({{"cracky", 1}, {"level", 2}})->seconds, 6);
    EXPECT_EQ(pick.dig({{"cracky", 1}, {"snappy", 1}})->group, "snappy");
    EXPECT_FALSE(pick.dig({{"cracky", 1}, {"level", 4}}));
    EXPECT_FALSE(pick.dig({{"cracky", 3}}));
    EXPECT_EQ(pick.dig({{"cracky", 1}, {"dig_immediate", 2}})->seconds, 0.5F);
    EXPECT_EQ(pick.dig({{"dig_immediate", 3}})->seconds, 0);
}

TEST(Tools, FallBackOnTheHandList) {
    const ItemTable items = toolbox();
    EXPECT_EQ(Tool(items, {"pick"}, {}, newest).dig({{"crumbly", 3}})->seconds, 0.7F);
    EXPECT_EQ(Tool(items, {"pick"}, {}, newest).range(), 5);
    const Tool stick(items, {"stick"}, {"paw"}, newest);
    EXPECT_FALSE(stick.dig({{"crumbly", 3}}));
    EXPECT_EQ(stick.dig({{"choppy", 1}})->seconds, 9);
    EXPECT_EQ(stick.range(), 2);
    EXPECT_EQ(Tool(items, {}, {"paw"}, newest).definition().name, "paw");
}

TEST(Tools, KeepToWhatAnOldServerAccepts) {
    const ItemTable items = toolbox();
    const Tool stick(items, {"stick", 1, 0, {{"range", "9"}}}, {"paw"}, oldest);
    EXPECT_EQ(stick.range(), 2);
    EXPECT_EQ(stick.dig({{"crumbly", 3}})->seconds, 0.7F);
    EXPECT_EQ(stick.dig({{"choppy", 1}})->seconds, 9);
}

TEST(Tools, ObeyTheirMetadata) {
    const ItemTable items = toolbox();
    const auto pick_with = [&](const std::string& key, const std::string& value) {
        return Tool(items, {"pick", 1, 0, {{key, value}}}, {}, newest);
    };
    EXPECT_EQ(pick_with("range", "7.5").range(), 7.5F);
    EXPECT_EQ(pick_with("range", "inf").range(), Tool::max_range);
    const Tool slow = pick_with("tool_capabilities", R"({"groupcaps":{"dig_immediate":{"times":[null,null,4]}}})");
    EXPECT_EQ(slow.dig({{"dig_immediate", 2}})->seconds, 4);
    EXPECT_FALSE(slow.dig({{"cracky", 1}}));
    for (const std::string& broken : {std::string("{"), std::string("[]"), std::string(50'000, '[')})
        EXPECT_TRUE(pick_with("tool_capabilities", broken).dig({{"cracky", 1}}));
    EXPECT_EQ(read_tool_override(R"({"groupcaps":{"a":7,"b":{"maxlevel":1e99}},"damage_groups":3})")->digging.size(),
              2);
}

TEST(Tools, HitHarderAfterAPause) {
    const ItemTable items = toolbox();
    const Tool pick(items, {"pick"}, {}, newest);
    EXPECT_EQ(pick.damage({{"fleshy", 50}}, 9), 4);
    EXPECT_EQ(pick.damage({{"fleshy", 50}}, 1), 2);
    EXPECT_EQ(pick.damage({{"fleshy", 50}, {"immortal", 1}}, 9), 0);
}

} // namespace
} // namespace welkin::world
