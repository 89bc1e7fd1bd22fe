#include "fake_inventories.h"
#include "support/property.h"
#include "wire/compression.h"
#include "wire/writer.h"
#include "world/light/map_draft.h"
#include "world/map.h"
#include "world/metadata.h"

namespace welkin::content {
namespace {

Inventory holding(const std::vector<std::string>& main) {
    Inventory inventory;
    inventory.update(test::list_text("main", main));
    return inventory;
}

SlotAddress slot(std::size_t index) {
    return {{{}, "main"}, index};
}

TEST(InventoryLocations, AreReadAsModsWriteThem) {
    EXPECT_EQ(read_inventory_location("nodemeta:-1, 2.0,30", "ann"), InventoryLocation::of_node({-1, 2, 30}));
    EXPECT_EQ(read_inventory_location("player:ann", "ann"), InventoryLocation{});
    EXPECT_EQ(read_inventory_location("player:bob", "ann"), std::nullopt);
    EXPECT_EQ(read_inventory_location("elsewhere", "ann"), std::nullopt);
    const InventoryLocation trash{InventoryLocation::Kind::detached, {}, "a:trash"};
    EXPECT_EQ(read_inventory_location("detached:a:trash", "ann"), trash);
    EXPECT_EQ(action_string(action::Move{2, {{InventoryLocation::of_node({-1, 2, 3}), "src"}, 4}, {{trash, "main"}}}),
              "Move 2 nodemeta:-1,2,3 src 4 detached:a:trash main 0");
}

TEST(InventoryText, IsCutAtTheLimitOfSlots) {
    std::string text = "List main 1\n";
    for (std::size_t count = 0; count <= Inventory::max_slots; ++count)
        text += "Empty\n";
    Inventory inventory;
    EXPECT_EQ(inventory.update(text + "EndInventory\nmore"), text.size() + 13);
    EXPECT_EQ(inventory.slot_count(), Inventory::max_slots);
}

struct Forecast : testing::Test {
    Forecast() {
        forecast.expect({}, start, std::vector<SlotChange>{{slot(0), {}}, {slot(1), {"dirt", 5}}});
        forecast.expect({}, start, std::vector<SlotChange>{{slot(1), {}}, {slot(2), {"dirt", 5}}});
    }
    Inventory shown_after(const Inventory& answer) {
        forecast.reconcile({}, &answer);
        return forecast.shown({}, answer);
    }

    const Inventory start = holding({"dirt 5", "", "", ""});
    InventoryForecast forecast;
};

TEST_F(Forecast, KeepsLaterActionsWhenAnEarlierOneIsConfirmed) {
    EXPECT_EQ(forecast.shown({}, start), holding({"", "", "dirt 5", ""}));
    EXPECT_EQ(shown_after(holding({"", "dirt 5", "", "apple"})), holding({"", "", "dirt 5", "apple"}));
    EXPECT_EQ(shown_after(holding({"", "", "dirt 5", ""})), holding({"", "", "dirt 5", ""}));
    EXPECT_TRUE(forecast.locations().empty());
}

TEST_F(Forecast, YieldsToARefusal) {
    EXPECT_EQ(shown_after(start), start);
}

TEST_F(Forecast, YieldsToAnotherOutcome) {
    const Inventory answer = holding({"dirt 4", "dirt 1", "", ""});
    EXPECT_EQ(shown_after(answer), answer);
}

TEST_F(Forecast, YieldsToSilence) {
    forecast.advance(InventoryForecast::patience_seconds + 0.1);
    EXPECT_EQ(forecast.shown({}, start), start);
}

std::string chest(std::string_view label) {
    wire::Writer out;
    out.u32(2).string16("infotext").string32("${label}").u8(0).string16("label").string32(label).u8(0);
    return out.bytes(test::list_text("main", {"", "dirt 3"})).bytes("EndInventory\n").take();
}

struct Metadata : testing::Test {
    void TestBody() override {}
    void receive_block(const std::string& metadata_bytes) {
        const std::string nodes(4 * world::block_volume, '\0');
        const std::string block = wire::Writer().u8(0).u16(0).u8(2).u8(2).bytes(nodes).bytes(metadata_bytes).take();
        map.set_block(home, world::read_network_block(wire::deflate_zstd(block)));
        metadata.reset_block(home);
    }
    void change(glm::ivec3 node, std::string_view label) {
        metadata.update(wire::deflate_zlib(wire::Writer().u8(2).u16(1).vec3_s16(node).bytes(chest(label)).take()));
    }
    std::string info(glm::ivec3 node) const {
        const world::NodeMetadata* found = metadata.find(node);
        return found ? std::string(found->field("infotext")) : "none";
    }

    const glm::ivec3 home{-1, 0, 2};
    const glm::ivec3 first{-15, 2, 35};
    const glm::ivec3 second{-16, 0, 32};
    const std::string two_chests =
        wire::Writer().u8(2).u16(2).u16(0x321).bytes(chest("A")).u16(0).bytes(chest("B")).take();
    world::Map map;
    world::MetadataMap metadata{map};
};

TEST_F(Metadata, ComesWithItsBlockAndFollowsChanges) {
    receive_block(two_chests);
    change(second, "C");
    EXPECT_EQ(info(first), "A");
    EXPECT_EQ(info(second), "C");
    EXPECT_EQ(metadata.find(first)->inventory.at("main", 1), (ItemStack{"dirt", 3}));
    metadata.erase(first);
    EXPECT_EQ(info(first), "none");
    receive_block(two_chests);
    EXPECT_EQ(info(second), "B");
}

TEST_F(Metadata, ExistsOnlyWhereTheMapIsLoaded) {
    change(first, "early");
    receive_block({'\0'});
    EXPECT_EQ(info(first), "none");
    change(first, "A");
    EXPECT_EQ(info(first), "A");
    map.erase_block(home);
    EXPECT_EQ(info(first), "none");
}

TEST_F(Metadata, OutlivesRelighting) {
    receive_block(two_chests);
    world::MapDraft draft;
    draft[draft.begin(map, second).value_or(0)].param1 = 5;
    EXPECT_EQ(draft.commit().size(), 1U);
    EXPECT_EQ(info(first), "A");
}

TEST_F(Metadata, DamageIsReportedOnce) {
    receive_block(two_chests.substr(0, 20));
    EXPECT_EQ(info(first), "none");
    EXPECT_EQ(info(second), "none");
    EXPECT_EQ(metadata.take_problems().size(), 1U);
}

TEST(MetadataProperties, ADamagedBlockIsReadWhollyOrNotAtAll) {
    test::check_property([](std::uint16_t place, char byte, bool cut) {
        Metadata world;
        std::string bytes = world.two_chests;
        bytes[place % bytes.size()] = byte;
        bytes.resize(cut ? place % bytes.size() : bytes.size());
        world.receive_block(bytes);
        const bool found = world.metadata.find(world.first) || world.metadata.find(world.second);
        RC_ASSERT(!found || world.metadata.take_problems().empty());
    });
}

} // namespace
} // namespace welkin::content
