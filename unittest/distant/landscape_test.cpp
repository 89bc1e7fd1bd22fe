#include "distant/landscape.h"

#include "support/property.h"
#include "testworld/plot.h"

#include <map>
#include <random>

namespace welkin::distant {
namespace {

using namespace test;

const std::shared_ptr<const mesh::Appearance>& appearance() {
    static const auto shared = appearance_of(test_nodes());
    return shared;
}

template <typename NodeAt>
world::Block block_of(NodeAt node_at) {
    world::BlockNodes nodes;
    world::for_each_position({}, glm::ivec3(15),
                             [&](glm::ivec3 place) { nodes[world::index_in_block(place)] = node_at(place); });
    return world::Block(nodes);
}

world::Block plain_of(Id id, int height) {
    return block_of([=](glm::ivec3 place) { return world::Node{place.y < height ? id : air, daylight}; });
}

/// The cell of a level that holds the first node of a block.
Cell first_cell(const world::Block& block, int level) {
    Octree octree;
    octree.set({}, cells_of(block, Swatches(appearance())));
    Cells cells;
    octree.find({level})->summary.unpack(cells);
    return cells[{}];
}

/// Keeps meshes as a renderer does.
struct Viewer {
    using Key = std::array<int, 4>;
    static Key key_of(Region region) { return {region.level, region.position.x, region.position.y, region.position.z}; }

    /// Gives how many updates it took.
    std::size_t look_from(glm::dvec3 eye) {
        outlook.eye = eye;
        std::size_t count = 0;
        for (bool complete = false; !complete;) {
            Landscape::Progress progress = landscape.advance(outlook);
            for (MeshUpdate& update : progress.updates) {
                meshes.erase(key_of(update.region));
                if (update.mesh)
                    meshes.emplace(key_of(update.region), std::move(*update.mesh));
            }
            count += progress.updates.size();
            complete = progress.complete;
        }
        return count;
    }

    std::vector<int> levels_over(glm::ivec3 block) const {
        std::vector<int> levels;
        for (Region region{0, block}; region.level < level_count; region = region.parent())
            if (meshes.contains(key_of(region)))
                levels.push_back(region.level);
        return levels;
    }

    Landscape landscape{appearance()};
    Outlook outlook{.full_range = 190, .range = 3000, .max_bytes = 1 << 30};
    std::map<Key, mesh::BlockMesh> meshes;
};

TEST(Cells, ASeaKeepsItsHeightAtEveryLevel) {
    for (int level = 0; level < level_count; ++level) {
        const Cell cell = first_cell(plain_of(water, 2), level);
        EXPECT_EQ(cell.content, water);
        EXPECT_EQ(cell.height, 2);
    }
}

TEST(Cells, AThinWallStaysAndATrunkLastsForOneLevel) {
    const auto built = [](int length) {
        return block_of([=](glm::ivec3 at) { return world::Node{at.x == 0 && at.z < length ? stone : air, daylight}; });
    };
    EXPECT_EQ(first_cell(built(16), level_count - 1).height, 16);
    EXPECT_EQ(first_cell(built(1), 0).height, 2);
    EXPECT_EQ(first_cell(built(1), 1).height, 0);
}

TEST(Cells, LeavesShowAndPlantsAndPanesDoNot) {
    for (const Id id : {leaves, slab, lava, red_glass})
        EXPECT_EQ(first_cell(plain_of(id, 1), 0).height, 1) << id;
    for (const Id id : {grass, glass})
        EXPECT_EQ(first_cell(plain_of(id, 1), 0).height, 0) << id;
}

TEST(Cells, OnlyAnUnlitCaveIsFilled) {
    const auto cave = [](std::uint8_t light) {
        return block_of([=](glm::ivec3 at) { return at.y < 8 ? world::Node{air, light} : world::Node{stone}; });
    };
    EXPECT_EQ(first_cell(cave(0), 0).height, 2);
    EXPECT_EQ(first_cell(cave(0x11), 0).height, 0);
}

TEST(Swatches, AverageTheTileWithItsTintAndOverlay) {
    const Swatches swatches(appearance());
    const auto color = [&](world::Node node) {
        return glm::ivec3(swatches.color(swatches.cell_of(node), world::up) + 0.5F);
    };
    EXPECT_EQ(color({dirt}), glm::ivec3(112, 68, 40));
    EXPECT_EQ(color({painted, 0, 255}), glm::ivec3(128, 100, 0)) << "Half red, and half grey tinted green";
}

TEST(Landscape, CoversEachBlockOnceWhereverTheEyeGoes) {
    Viewer viewer;
    const world::Block ground = plain_of(dirt, 5);
    std::vector<glm::ivec3> blocks;
    std::mt19937 random(1);
    const auto within = [&](int reach) { return static_cast<int>(random() % (2 * reach)) - reach; };
    for (int step = 0; step < 40; ++step) {
        for (int count = 0; count < 20; ++count)
            viewer.landscape.remember(blocks.emplace_back(within(60), within(2), within(8)), ground);
        viewer.look_from({within(1500), within(100), within(200)});
        for (const glm::ivec3& block : blocks)
            ASSERT_EQ(viewer.levels_over(block).size(), 1U);
    }
}

TEST(Landscape, GetsCoarserWithDistanceAndEndsAtTheRange) {
    Viewer viewer;
    viewer.landscape.remember({}, plain_of(dirt, 5));
    for (const auto& [distance, level] : {std::pair{200, 0}, {400, 1}, {900, 2}, {2000, 3}, {300, 0}}) {
        viewer.look_from({-distance, 0, 0});
        EXPECT_EQ(viewer.levels_over({}), std::vector{level}) << distance;
    }
    viewer.look_from({-3100, 0, 0});
    EXPECT_TRUE(viewer.meshes.empty());
}

TEST(Landscape, GoesBlockByBlockWhereBlocksAreDrawnInFull) {
    Viewer viewer;
    viewer.outlook.full_range = 1000;
    viewer.landscape.remember({}, plain_of(dirt, 5));
    viewer.look_from({-900, 0, 0});
    EXPECT_EQ(viewer.levels_over({}), std::vector{0});
    viewer.landscape.unload({});
    viewer.look_from({-900, 0, 0});
    EXPECT_EQ(viewer.levels_over({}), std::vector{2});
}

TEST(Landscape, MeshesAgainOnlyWhatHasChanged) {
    Viewer viewer;
    viewer.landscape.remember({}, plain_of(dirt, 5));
    viewer.landscape.remember({40, 0, 0}, plain_of(dirt, 5));
    viewer.look_from({-900, 0, 0});
    viewer.landscape.remember({}, plain_of(dirt, 5));
    EXPECT_EQ(viewer.look_from({-900, 0, 0}), 0U);
    viewer.landscape.remember({}, plain_of(dirt, 11));
    EXPECT_EQ(viewer.look_from({-900, 0, 0}), 1U);
    EXPECT_NEAR(viewer.meshes.at({2}).max.y, 10.5, 0.1);
}

TEST(Landscape, ForgetsTheFarthestToStayWithinItsMemory) {
    Viewer viewer;
    viewer.outlook.max_bytes = 20'000;
    const world::Block ground = plain_of(dirt, 5);
    for (int x = 0; x < 400; ++x) {
        viewer.landscape.remember({x, 0, 0}, ground);
        viewer.look_from({16 * x, 20, 0});
        ASSERT_LE(viewer.landscape.bytes(), viewer.outlook.max_bytes);
    }
    EXPECT_EQ(viewer.levels_over({390, 0, 0}).size(), 1U);
    EXPECT_TRUE(viewer.levels_over({260, 0, 0}).empty());
}

TEST(Summary, GivesBackItsCells) {
    const Swatches swatches(appearance());
    check_property(
        [&](unsigned seed) {
            Plot plot;
            plot.scatter({}, glm::ivec3(15), {dirt, painted, leaves, water, air}, seed);
            const Cells cells = cells_of(*plot.map.block({}), swatches);
            Cells unpacked;
            Summary(cells).unpack(unpacked);
            world::for_each_position({}, glm::ivec3(7), [&](glm::ivec3 at) { RC_ASSERT(unpacked[at] == cells[at]); });
        },
        10);
}

} // namespace
} // namespace welkin::distant
