#include "saved_files.h"
#include "structure/diorama.h"
#include "support/files.h"
#include "support/property.h"
#include "world/map.h"
#include "world/saved/schematic.h"

#include <gmock/gmock.h>

#include <random>

namespace welkin::world {
namespace {

using content::air_id;
using test::all_of;
using test::saved_block;
using test::schematic_file;
using testing::HasSubstr;
using testing::ThrowsMessage;

enum : content::ContentId { stone = 300, lamp };
constexpr std::uint8_t always = 0x7f;
const structure::Report unheard = [](const game::Progress&) {};

struct Readers : testing::Test {
    Readers() {
        nodes.define(stone, {.name = "t:stone"});
        nodes.define(lamp, {.name = "t:lamp", .light_source = 10});
        items.aliases["rock"] = "t:stone";
    }

    static Map map_of(const structure::Diorama& diorama) {
        Map map;
        for (const auto& [position, block] : diorama.blocks)
            map.set_block(position, block);
        return map;
    }

    content::NodeTable nodes;
    content::ItemTable items;
    NodeNames names{nodes, items};
    test::ScratchFolder folder;
};

TEST_F(Readers, SchematicResolvesAliasesAndNotesUnknownNames) {
    const NodeGrid grid = read_schematic(schematic_file({2, 1, 2}, {"rock", "t:lamp", "gone:thing", "ignore"},
                                                        {{0, always, 7}, {1, always}, {2, always}, {3, always}}),
                                         names);
    EXPECT_EQ((grid[{0, 0, 0}]), (Node{stone, 0, 7}));
    EXPECT_EQ((grid[{1, 0, 0}].content), lamp);
    EXPECT_EQ((grid[{0, 0, 1}].content), content::unknown_id);
    EXPECT_EQ((grid[{1, 0, 1}].content), air_id);
    EXPECT_THAT(names.unknown(), testing::ElementsAre("gone:thing"));
}

TEST_F(Readers, SchematicShowsWhateverHasAChance) {
    const auto shows = [&](int version, std::uint8_t chance) {
        return read_schematic(schematic_file({1, 1, 1}, {"rock"}, {{0, chance}}, version), names)[{}].content == stone;
    };
    EXPECT_TRUE(shows(4, 1));
    EXPECT_FALSE(shows(4, 0x80)); // Forced, but never placed.
    EXPECT_TRUE(shows(3, 0x80));
    EXPECT_FALSE(shows(2, 0));
    EXPECT_TRUE(shows(1, 0));

    const NodeGrid grid = read_schematic(
        schematic_file({1, 3, 1}, {"rock", "t:lamp"}, {{0, always}, {0, always}, {1, always}}, 4, {9, 0, 127}), names);
    EXPECT_EQ(grid.size().y, 2);
    EXPECT_EQ((grid[{0, 1, 0}].content), lamp);
}

TEST_F(Readers, BadSchematicsAreRefusedWithTheCause) {
    const auto refuses = [&](const std::string& bytes, const char* cause) {
        EXPECT_THAT([&] { read_schematic(bytes, names); }, ThrowsMessage<wire::FormatError>(HasSubstr(cause)));
    };
    refuses("", "isn't a Luanti schematic");
    refuses(schematic_file({1, 1, 1}, {"rock"}, {{0}}, 5), "version 5");
    refuses(schematic_file({2000, 2000, 2000}, {"rock"}, {{0}}), "2000 x 2000 x 2000");
    refuses(schematic_file({-1, 1, -1}, {"rock"}, {{0}}), "-1 x 1 x -1");
    refuses(schematic_file({2, 1, 1}, {"rock"}, {{0}}), "fewer nodes");
    refuses(schematic_file({1, 1, 1}, {"rock"}, {{0}, {0}}), "past the limit");
    refuses(schematic_file({1, 1, 1}, {"rock"}, {{1}}), "names only 1");
}

TEST_F(Readers, GiveBackWhatWasWrittenAndSurviveDamage) {
    test::check_property([&] {
        std::mt19937 random(*rc::gen::resize(100, rc::gen::arbitrary<std::uint32_t>()));
        BlockNodes written;
        for (Node& node : written)
            node = {content::ContentId(random() % 2), std::uint8_t(2 + random() % 126), std::uint8_t(random())};
        const test::Names list{"t:stone", "t:lamp"};
        std::string block_bytes = saved_block(list, written, 25 + random() % 5);
        std::string schematic_bytes =
            schematic_file(glm::ivec3(block_size), list, {written.begin(), written.end()}, 1 + random() % 4);
        const Block block = read_saved_block(block_bytes, names).value_or(Block(Node{}));
        const NodeGrid grid = read_schematic(schematic_bytes, names);
        int wrong = 0;
        for_each_position({}, grid.size() - 1, [&](glm::ivec3 place) {
            Node expected = written[index_in_block(place)];
            expected.content += stone;
            wrong += block.at(place) != expected || grid[place] != Node{expected.content, 0, expected.param2};
        });
        RC_ASSERT(wrong == 0);

        const auto survives = [&](std::string& bytes, const auto& read) {
            bytes[random() % (random() % 2 ? 40 : bytes.size())] = static_cast<char>(random());
            bytes.resize(random() % 3 ? bytes.size() : random() % bytes.size());
            try {
                read(bytes, names);
            } catch (const wire::FormatError&) { // Any other exception fails the property.
            }
        };
        survives(block_bytes, read_saved_block);
        survives(schematic_bytes, read_schematic);
    });
}

TEST_F(Readers, OtherBlocksAreRefusedOrLeftOut) {
    for (const int format : {24, 30})
        EXPECT_THAT([&] { read_saved_block(saved_block({"rock"}, all_of({0}), format), names); },
                    ThrowsMessage<wire::FormatError>(HasSubstr("format " + std::to_string(format))));
    EXPECT_THAT([&] { read_saved_block(saved_block({"rock"}, all_of({1})), names); },
                ThrowsMessage<wire::FormatError>(HasSubstr("no name")));
    EXPECT_FALSE(read_saved_block(saved_block({"rock"}, all_of({0}), 29, 0x08), names));
}

TEST_F(Readers, MapsOfBothLayoutsAreReadAndLeftAsTheyWere) {
    for (const bool axis_columns : {false, true}) {
        const test::ScratchFolder world;
        const std::filesystem::path file = world / "odd ?#% name.sqlite";
        test::write_map(file, {{{-3, 2, -2000}, saved_block({"rock"}, all_of({0}))}}, axis_columns);
        if (axis_columns)
            sqlite::Database(file, sqlite::Access::create).execute("PRAGMA journal_mode = WAL");
        const std::string before = platform::read_file(file);
        {
            SavedMap map(file);
            EXPECT_EQ(map.block({-3, 2, -2000}, names).value_or(Block(Node{})).at({}).content, stone);
            EXPECT_FALSE(map.block({-3, -2000, 2}, names));
            EXPECT_FALSE(map.block({4093, 1, -2000}, names));
        }
        EXPECT_EQ(platform::read_file(file), before);
        EXPECT_EQ(std::distance(std::filesystem::directory_iterator(world.path()), {}), 1);
    }
    EXPECT_THROW(SavedMap(folder / "missing.sqlite"), sqlite::Error);
    EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
}

TEST_F(Readers, SchematicStandsInLitAirAndIsDarkInside) {
    NodeGrid hut({16, 3, 5}, {stone});
    hut[{1, 1, 1}] = hut[{5, 1, 1}] = {air_id};
    hut[{5, 1, 0}] = {lamp};
    const structure::Diorama diorama = structure::stage_schematic(hut, LightTable(nodes), unheard);
    EXPECT_EQ(diorama.bounds, (Area{{0, 0, 0}, {15, 2, 4}}));
    const Map map = map_of(diorama);
    for (const glm::ivec3 outside : {glm::ivec3(-1, -1, -1), {16, 3, 4}, {8, -1, 2}})
        EXPECT_EQ(map.node(outside), (Node{air_id, sunlight}));
    EXPECT_EQ(map.node({1, 1, 1}).param1, 0);
    EXPECT_EQ(map.node({5, 1, 1}).param1, 0x99);
    EXPECT_EQ(map.node({5, 1, -1}).param1, 0x9f);
}

TEST_F(Readers, CutReadsOnlyItsAreaAndKeepsCavesDark) {
    BlockNodes cave = all_of({0});
    cave[index_in_block({4, 4, 4})] = {1};
    test::write_map(folder / "map.sqlite", {{{0, 0, 0}, saved_block({"rock", "air"}, cave)},
                                            {{-1, 0, 0}, "\x1d broken"},
                                            {{0, 1, 0}, saved_block({"far:away"}, all_of({0}))}});
    SavedMap saved(folder / "map.sqlite");
    std::vector<std::string> problems;
    const structure::Diorama diorama = structure::cut_out(saved, {{-5, 2, 2}, {9, 15, 9}}, names, problems, unheard);
    EXPECT_EQ(diorama.bounds, (Area{{0, 2, 2}, {9, 15, 9}}));
    const Map map = map_of(diorama);
    EXPECT_EQ(map.node({9, 4, 4}).content, stone);
    EXPECT_EQ(map.node({10, 4, 4}), (Node{air_id, sunlight}));
    EXPECT_EQ(map.node({4, 16, 4}), (Node{air_id, sunlight}));
    EXPECT_EQ(map.node({4, 4, 4}), (Node{air_id, 0}));
    EXPECT_TRUE(names.unknown().empty());
    EXPECT_THAT(problems, testing::ElementsAre(HasSubstr("-16,0,0")));
}

} // namespace
} // namespace welkin::world
