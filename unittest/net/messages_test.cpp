#include "net/login.h"
#include "net/object_commands.h"
#include "net/requests.h"
#include "wire/compression.h"
#include "wire/digest.h"
#include "wire/writer.h"

#include "support/property.h"

namespace welkin::net {
namespace {

using wire::Writer;

TEST(Messages, BothMediaListsGiveTheSameEntries) {
    const std::string hash = wire::sha1("bytes");
    const std::string table = Writer().u32(2).u16(5).u16(1).bytes("a.pngb").take();
    const std::string old_form = Writer()
                                     .u16(0x3c)
                                     .u16(2)
                                     .string16("a.png")
                                     .string16(wire::encode_base64(hash))
                                     .string16("b")
                                     .string16(wire::encode_base64(hash))
                                     .take();
    const std::string new_form = Writer().u16(0x3c).string32(wire::deflate_zstd(table)).bytes(hash).bytes(hash).take();
    for (const Message& message : {decode(old_form, 47), decode(new_form, 48)}) {
        const auto& entries = std::get<message::MediaList>(message).entries;
        ASSERT_EQ(entries.size(), 2U);
        EXPECT_EQ(entries[0].name, "a.png");
        EXPECT_EQ(entries[1].name, "b");
        EXPECT_EQ(entries[1].sha1, hash);
    }
}

TEST(Messages, HudFlagsComeBeforeTheirMask) {
    const auto flags = std::get<message::HudFlags>(decode(std::string("\0\x4c\0\0\0\1\0\0\1\1", 10), 53));
    EXPECT_EQ(flags.set, 1U);
    EXPECT_EQ(flags.cleared, message::HudFlags::chat | 1U);
}

TEST(Messages, ChatKeepsEveryScript) {
    const std::string text = "Grüße, 世界 🌙 {} %s";
    const std::string body = request::chat(text).bytes.substr(2);
    const Message echoed = decode(Writer().u16(0x2f).u8(1).u8(0).u16(0).bytes(body).take(), 41);
    EXPECT_EQ(std::get<message::Chat>(echoed).text, text);
}

TEST(Messages, AnErrorNamesThePacket) {
    try {
        decode(Writer().u16(0x34).vec3({0, NAN, 0}).f32(0).f32(0).take(), 53);
        FAIL();
    } catch (const wire::FormatError& error) {
        EXPECT_STREQ(error.what(), "packet 0x34: a number is not finite");
    }
}

TEST(Messages, AnyBodyGivesAMessageOrAFormatError) {
    test::check_property([](const std::string& body) {
        int unused = 0;
        for (int command = 0; command < 0x70; ++command)
            try {
                unused += std::holds_alternative<message::Unknown>(
                    decode(Writer().u16(command).bytes(body).take(), 41 + command % 13));
                decode_object_command(std::string(1, command % 16) + body);
            } catch (const wire::FormatError&) {
            }
        RC_ASSERT(unused > 0);
    });
}

TEST(Messages, OldPhysicsOverridesLeaveNewFactorsAtOne) {
    const std::string bytes = Writer().u8(9).f32(2).f32(3).f32(4).u8(1).u8(0).u8(0).take();
    const auto physics = std::get<PhysicsOverride>(decode_object_command(bytes));
    EXPECT_EQ(physics.gravity, 4);
    EXPECT_FALSE(physics.sneak);
    EXPECT_EQ(physics.speed_walk, 1);
}

TEST(Requests, LongBlockListsAreSplit) {
    const std::vector<Outgoing> packets = request::got_blocks(std::vector<glm::ivec3>(300, {1, -2, 3}));
    ASSERT_EQ(packets.size(), 2U);
    EXPECT_EQ(packets[0].bytes.size(), 3U + 255 * 6);
    EXPECT_EQ(packets[1].bytes.size(), 3U + 45 * 6);
}

TEST(Srp, TheVerifierIgnoresTheCaseOfTheNameOnly) {
    EXPECT_EQ(srp_verifier({"Ann", "word"}, "salt"), srp_verifier({"aNN", "word"}, "salt"));
    EXPECT_NE(srp_verifier({"Ann", "word"}, "salt"), srp_verifier({"Ann", "Word"}, "salt"));
}

TEST(Srp, RefusesAServerKeyThatWouldExposeThePassword) {
    const SrpExchange exchange({"ann", "word"});
    EXPECT_THROW(exchange.proof("salt", std::string(256, '\0')), wire::FormatError);
    EXPECT_THROW(exchange.proof("salt", std::string(300, '\xff')), wire::FormatError);
}

struct Outbox : Transport {
    void send(Outgoing packet) override { sent.push_back(packet.bytes); }
    std::vector<std::string> receive() override { return {}; }
    std::vector<std::string> sent;
};

TEST(Login, AnswersOneChallengeOnly) {
    Outbox outbox;
    Login login({"ann", "word"}, outbox);
    login.answer(message::Hello{29, 53, true});
    login.answer(message::LoginChallenge{"salt", "key"});
    login.answer(message::LoginChallenge{"other salt", "key"});
    EXPECT_EQ(outbox.sent.size(), 2U);
}

TEST(Login, RefusesProtocolsOutsideOurRange) {
    Outbox outbox;
    EXPECT_THROW(Login({"ann"}, outbox).answer(message::Hello{29, 40, true}), Disconnected);
    EXPECT_THROW(Login({"ann"}, outbox).answer(message::Hello{29, 54, true}), Disconnected);
    EXPECT_TRUE(outbox.sent.empty());
}

} // namespace
} // namespace welkin::net
