#include "lua_server.h"
#include "sky/carrier.h"
#include "sky/legacy.h"
#include "sky/lighting.h"
#include "sky/packet.h"
#include "sky/stack.h"
#include "support/property.h"
#include "wire/format_error.h"
#include "wire/writer.h"

#include <gmock/gmock.h>

#include <cmath>

namespace welkin::sky {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;
using wire::FormatError;

TEST(Packets, RecordsArriveInOrder) {
    const Packet packet = decode_packet(test::sky_packet(R"(
        clock(3, 0.25, 72, 99)
        add(9, {visual = "flat"})
        snapshot({{handle = 1, age = 2, fade = 3, bytes = encode({visual = "stars", seed = -5})},
                  {handle = -400, age = 0, fade = 0, bytes = ""}})
        record("\99\0\0\0\2hi")
        replace(1, {visual = "flat", depth = 7}, 0.5))"));
    EXPECT_EQ(packet.clock.value_or(ServerClock()).days, 3.25);
    EXPECT_TRUE(packet.snapshot);
    ASSERT_EQ(packet.changes.size(), 3U);
    EXPECT_EQ(packet.changes[0].age, 2);
    EXPECT_EQ(packet.changes[0].layer.value_or(Layer()).seed, -5ULL);
    EXPECT_FALSE(packet.changes[1].layer);
    EXPECT_EQ(packet.changes[2].fade, 0.5F);
    EXPECT_EQ(packet.changes[2].layer.value_or(Layer()).depth, 7);
}

TEST(Packets, ABadLayerCostsOnlyItself) {
    const Packet packet = decode_packet(test::sky_packet(R"(
        record(packet.add(1, 0, "\1\0\0\0\1\9"))
        record(packet.add(2, 0, encode({visual = "flat"}) .. "\200\0\0\0\1x"))
        record(packet.add(3, 0, "\1\0\0\0\1\1")))"));
    EXPECT_THAT(packet.problems,
                ElementsAre("sky layer 1: field 1: unknown visual 9", "sky layer 3: a box needs six textures"));
    EXPECT_TRUE(packet.changes.at(1).layer);
}

std::string layer_with_opacity(const std::string& value) {
    return wire::Writer().u8(1).u32(1).u8(0).u8(5).string32(value).take();
}

std::string curve_of(const std::string& stop, int stops) {
    wire::Writer out;
    out.u8(1).u8(0).f64(0).f32(0).u8(5).u16(stops);
    for (int index = 0; index < stops; ++index)
        out.f64(index).bytes(stop);
    return out.take();
}

TEST(Packets, CurvesStopAtTheirLimits) {
    const auto refuses = [](const std::string& value, const char* why) {
        EXPECT_THAT([&] { decode_layer(layer_with_opacity(value)); }, ThrowsMessage<FormatError>(HasSubstr(why)));
    };
    const std::string constant = wire::Writer().u8(0).f32(1).take();
    std::string nested = constant;
    for (int depth = 0; depth < 8; ++depth)
        nested = curve_of(nested, 1);
    EXPECT_EQ(decode_layer(layer_with_opacity(nested)).curves.size(), 8U);
    refuses(curve_of(nested, 1), "nest too deeply");
    EXPECT_EQ(decode_layer(layer_with_opacity(curve_of(constant, 1024))).curves.at(0).stops.size(), 1024U);
    refuses(curve_of(curve_of(constant, 512), 2), "too many stops");
    refuses(curve_of(constant, 0), "no stops");
}

TEST(Packets, DamageIsRefusedOrGivesAFiniteSky) {
    const std::string whole = test::sky_packet(R"(
        clock(3, 0.25, 72, 99)
        for handle, given in pairs(import("legacy").layers({})) do replace(handle, given, 1) end
        add(1, {visual = "mesh", mesh = "a.obj", animation = {0, 9, 3}, light = {[0] = "red", [0.5] = "blue"}}))");
    test::check_property(
        [&] {
            const auto place = rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, whole.size()));
            std::string bytes = whole;
            for (int left = *rc::gen::inRange(1, 40); left > 0; --left)
                bytes[*place] = *rc::gen::resize(100, rc::gen::arbitrary<char>());
            Packet packet;
            try {
                packet = decode_packet(*rc::gen::inRange(0, 8) == 7 ? bytes.substr(0, *place) : bytes);
            } catch (const FormatError&) {
                return;
            }
            Stack stack;
            Conditions conditions;
            conditions.set_clock(packet.clock.value_or(ServerClock()));
            conditions.advance(0, {.time_of_day = 0.2});
            for (const Change& change : packet.changes)
                if (change.layer)
                    stack.change(change.handle, {std::make_shared<Layer>(*change.layer)});
            const auto appearances = stack.advance(0.5, conditions);
            for (const Appearance& seen : appearances)
                RC_ASSERT(std::isfinite(seen.color.r + seen.color.a + seen.size.x + seen.rotation[2].y));
            RC_ASSERT(std::isfinite(gather_lighting(appearances).fog.r));
        },
        500);
}

TEST(Carrier, JoinsPiecesAndRecoversFromAnOverlongPacket) {
    const std::string more("\x89SKY\1", 5);
    const std::string last("\x89SKY\0", 5);
    EXPECT_FALSE(Carrier::is_piece("health"));
    EXPECT_TRUE(Carrier::is_piece(last));
    Carrier carrier;
    for (int piece = 0; piece < 600; ++piece)
        ASSERT_FALSE(carrier.receive(more + std::string(60000, 'x')));
    EXPECT_THROW(carrier.receive(last), FormatError);
    EXPECT_FALSE(carrier.receive(more + "ab"));
    EXPECT_EQ(carrier.receive(last + "c"), "abc");
}

TEST(LegacyPackets, OptionalFieldsTakeTheirDefaultsButTheTiltStays) {
    const std::string base =
        wire::Writer().u32(0x00102030).string16("plain").u8(0).u32(0).u32(0).string16("default").take();
    const std::string tail = wire::Writer().f32(-50).s16(90).f32(2).u32(0xff010203).u8(0).take();

    const LegacyState full = read_legacy({}, LegacyPacket::sky, base + tail + "newer");
    EXPECT_EQ(full.look.sky.value_or(LegacySky()).base_color, LegacyColor(0x10, 0x20, 0x30, 0));
    EXPECT_EQ(full.air, (LegacyAir{false, 90, 0.99F, LegacyColor(1, 2, 3, 255), false}));

    const std::pair<int, LegacyAir> cuts[] = {
        {0, {false}}, {4, {false}}, {10, {false, 90, 0.99F}}, {14, {false, 90, 0.99F, LegacyColor(1, 2, 3, 255)}}};
    for (const auto& [length, air] : cuts) {
        const LegacyState state = read_legacy(full, LegacyPacket::sky, base + tail.substr(0, length));
        EXPECT_EQ(state.air, air) << length;
        EXPECT_EQ(state.look.orbit_tilt, -50);
    }
    EXPECT_THROW(read_legacy({}, LegacyPacket::sky, base.substr(0, 9)), FormatError);
}

TEST(LegacyPackets, AnyBytesGiveAStateOrAnError) {
    test::check_property([](const std::string& body) {
        for (const LegacyPacket kind :
             {LegacyPacket::sky, LegacyPacket::sun, LegacyPacket::moon, LegacyPacket::stars}) {
            try {
                const LegacyState once = read_legacy({}, kind, body);
                RC_ASSERT(read_legacy(once, kind, body).look == once.look);
            } catch (const FormatError& error) {
                RC_ASSERT(*error.what() != '\0');
            }
        }
    });
}

} // namespace
} // namespace welkin::sky
