#include "hud/board.h"
#include "hud/minimap/modes.h"
#include "support/property.h"
#include "wire/writer.h"

#include <cmath>

namespace welkin::hud {
namespace {

using wire::Reader;
using wire::Writer;

constexpr int old_protocol = 41;
constexpr int new_protocol = 53;

const Element sample{Kind::statbar, {0.5F, 1}, "name",    {2, 3},    "heart.png", 7,          20, 2,
                     {-1, 1},       {-9, 4},   {1, 2, 3}, {24, -50}, -300,        "gone.png", 5};

std::string written(const Element& element, int protocol) {
    Writer out;
    out.u8(static_cast<int>(element.kind)).vec2(element.position).string16(element.name).vec2(element.scale);
    out.string16(element.text).u32(element.number).u32(element.item).u32(element.direction);
    out.vec2(element.alignment).vec2(element.offset).vec3(element.world_position);
    protocol == new_protocol ? out.vec2(element.size) : out.s32(element.size.x).s32(element.size.y);
    out.s16(element.z_index).string16(element.text2).u32(element.style);
    return protocol == new_protocol ? out.boolean(element.hideable).take() : out.take();
}

std::string names_in_order(const Board& board) {
    std::string names;
    for (const Element* element : board.in_order())
        names += element->name;
    return names;
}

TEST(HudElement, ReadsOldAndNewServers) {
    EXPECT_EQ(read_element(Reader(written(sample, old_protocol)), old_protocol), sample);
    Element newer = sample;
    newer.size = {1.5F, 0};
    newer.hideable = false;
    EXPECT_EQ(read_element(Reader(written(newer, new_protocol) + "more"), new_protocol), newer);
}

TEST(HudElement, EachFieldCanBeChanged) {
    Element element{Kind::statbar};
    std::uint8_t field = 0;
    for (Writer value :
         {Writer().vec2({0.5F, 1}), Writer().string16("name"), Writer().vec2({2, 3}), Writer().string16("heart.png"),
          Writer().u32(7), Writer().u32(20), Writer().u32(2), Writer().vec2({-1, 1}), Writer().vec2({-9, 4}),
          Writer().vec3({1, 2, 3}), Writer().s32(24).s32(-50), Writer().s32(-300), Writer().string16("gone.png"),
          Writer().u32(5), Writer().u32(1), Writer().string16("of a newer server")})
        read_change(Reader(Writer().u8(field++).bytes(value.take()).take()), old_protocol, element);
    EXPECT_EQ(element, sample);
    read_change(Reader(Writer().u8(14).u32(0).take()), new_protocol, element);
    EXPECT_FALSE(element.hideable);
}

TEST(HudElement, ABadNumberDoesNotLoseTheElement) {
    Element odd = sample;
    odd.scale = {NAN, 1e30F};
    EXPECT_EQ(read_element(Reader(written(odd, new_protocol)), new_protocol).scale, glm::vec2(0, max_magnitude));
}

TEST(HudElement, DamagedBytesGiveTameNumbersOrAnError) {
    test::check_property(
        [](const std::vector<std::pair<std::uint8_t, char>>& damage, const std::string& change, bool is_new) {
            const int protocol = is_new ? new_protocol : old_protocol;
            std::string bytes = written(sample, protocol);
            for (const auto& [place, byte] : damage)
                bytes[place % bytes.size()] = byte;
            Element element;
            try {
                element = read_element(Reader(bytes), protocol);
                read_change(Reader(change), protocol, element);
            } catch (const wire::FormatError&) {
            }
            for (const glm::vec2 pair : {element.position, element.scale, element.alignment, element.offset,
                                         element.size, glm::vec2(element.world_position)})
                RC_ASSERT(std::abs(pair.x) <= max_magnitude && std::abs(pair.y) <= max_magnitude);
        },
        500);
}

TEST(HudBoard, OrdersByZIndexAndThenById) {
    Board board;
    board.add(2, {.name = "a"});
    board.add(1, {.name = "b"});
    board.add(3, {.name = "c", .z_index = -1});
    board.add(1, {.name = "twice"});
    EXPECT_EQ(names_in_order(board), "cba");
    board.change(3, Reader(Writer().u8(11).s32(5).take()), new_protocol);
    board.change(9, Reader(""), new_protocol);
    EXPECT_EQ(names_in_order(board), "bac");
    board.remove(2);
    EXPECT_EQ(names_in_order(board), "bc");
}

TEST(HudBoard, RefusesWhatIsPastItsLimitsUntilThereIsRoom) {
    Board board;
    const Element wordy{.text = std::string(Board::max_bytes / 2, 'x')};
    board.add(0, wordy);
    board.add(1, wordy);
    const std::string rename = Writer().u8(1).string16("x").take();
    EXPECT_THROW(board.change(0, Reader(rename), new_protocol), wire::FormatError);
    board.remove(1);
    board.change(0, Reader(rename), new_protocol);
    for (std::uint32_t id = 1; id < Board::max_elements; ++id)
        board.add(id, {});
    EXPECT_THROW(board.add(Board::max_elements, {}), wire::FormatError);
    EXPECT_EQ(names_in_order(board), "x");
}

TEST(MinimapModes, StepsThroughAServersModes) {
    Writer out;
    out.u16(3).u16(1);
    out.u16(2).string16("Sonar").u16(9000).string16("").u16(1);
    out.u16(3).string16("No texture").u16(64).string16("").u16(1);
    out.u16(3).string16("").u16(64).string16("map.png").u16(0);
    MinimapModes modes{Reader(out.take())};
    EXPECT_EQ(modes.current(), (MinimapMode{MinimapMode::Kind::texture, 64, "", "map.png", 1}));
    modes.next();
    EXPECT_EQ(modes.current().title(), "Sonar");
    EXPECT_EQ(modes.current().size, MinimapMode::max_size);
}

TEST(MinimapModes, AForbiddenRadarIsNeverTheMode) {
    test::check_property([](const std::vector<bool>& radars, std::uint8_t first) {
        Writer out;
        out.u16(radars.size()).u16(first % 8);
        for (const bool is_radar : radars)
            out.u16(is_radar || first % 2 == 0 ? 2 : 1).string16("").u16(64).string16("").u16(1);
        MinimapModes modes{Reader(out.take())};
        for (int press = 0; press < 4; ++press, modes.next()) {
            modes.leave_radar();
            RC_ASSERT(modes.current().kind != MinimapMode::Kind::radar);
        }
    });
}

} // namespace
} // namespace welkin::hud
