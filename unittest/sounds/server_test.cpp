#include "game/sounds/sounds.h"
#include "net/udp_transport.h"
#include "support/files.h"
#include "testserver/visitor.h"
#include "testsound/tones.h"
#include "wire/reader.h"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <cstring>

namespace welkin::test {
namespace {

/// Makes OpenAL's default device a file.
class Tape {
public:
    Tape() {
        platform::write_file(folder_ / "conf",
                             fmt::format("frequency={}\nchannels=stereo\nsample-type=float32\n[wave]\nfile={}\n",
                                         tone_rate, (folder_ / "tape").string()));
        setenv("ALSOFT_CONF", (folder_ / "conf").c_str(), 1);
        setenv("ALSOFT_DRIVERS", "wave", 1);
    }

    /// The strength of a tone in the last tenth of a second, on the left and the right.
    glm::vec2 hears(int hertz) const {
        constexpr std::size_t frames = tone_rate / 10;
        const std::string wave = std::filesystem::exists(folder_ / "tape") ? platform::read_file(folder_ / "tape") : "";
        if (wave.size() < 2 * frames * sizeof(glm::vec2))
            return {};
        const std::size_t start = wave.find("data") + 8;
        const std::size_t count = (wave.size() - start) / sizeof(glm::vec2);
        std::array<std::vector<float>, 2> sides;
        for (std::size_t sample = 2 * (count - frames); sample < 2 * count; ++sample)
            std::memcpy(&sides[sample % 2].emplace_back(), &wave[start + sample * sizeof(float)], sizeof(float));
        return {strength(sides[0], hertz), strength(sides[1], hertz)};
    }

private:
    ScratchFolder folder_;
};

/// Notes which sounds the client says have ended.
class Tap : public net::Transport {
public:
    Tap(std::uint16_t port, std::set<std::string>& ended)
        : inner_(net::connect_udp("127.0.0.1", port)), ended_(ended) {}

    void send(net::Outgoing packet) override {
        if (wire::Reader in(packet.bytes); in.u16() == 0x3a)
            for (int count = in.u16(); count > 0; --count)
                ended_.insert(std::to_string(in.s32()));
        inner_->send(std::move(packet));
    }
    std::vector<std::string> receive() override { return inner_->receive(); }

private:
    std::unique_ptr<net::Transport> inner_;
    std::set<std::string>& ended_;
};

TEST(RealServer, ItsSoundsAreHeardAsItAsks) {
    const Tape tape;
    ProbeServer server;
    server.add_media("hum.3.ogg", ogg_file({{400, 1}}));
    server.add_media("blip.ogg", ogg_file({{600, 0.1}}));
    server.add_media("own.ogg", ogg_file({{800, 60}}));
    // It starts before its file has come.
    server.run("function on_join() hum = core.sound_play('hum', {loop = true, gain = 0.5}) end");
    std::set<std::string> ended;
    Visitor ann(std::make_unique<Tap>(server.port(), ended), {"ann"}, {.sound = {.volume = 1}});
    const game::Play& play = ann.enter();
    ann.face(0, 0);
    const auto comes_to = [&](float level, int hertz = 400) {
        // A sound in the middle has this much of its strength on each side.
        constexpr float centred = 0.6F;
        return ann.until([&] { return glm::distance(tape.hears(hertz) / centred, glm::vec2(level)) < 0.03; });
    };
    const auto ends = [&](const std::string& handle) { return ann.until([&] { return ended.contains(handle); }); };

    ASSERT_TRUE(comes_to(0.5F)) << tape.hears(400).x;
    ann.controls.focused = false;
    EXPECT_TRUE(comes_to(0.15F));
    ann.controls.paused = true;
    EXPECT_TRUE(comes_to(0));
    ann.controls.focused = true;
    ann.controls.paused = false;
    server.run("core.sound_fade(hum, 2, 0.25)");
    EXPECT_TRUE(comes_to(0.25F));
    ann.session().options().sound.muted = true;
    EXPECT_TRUE(comes_to(0));
    EXPECT_TRUE(ends(server.run("return core.sound_play('blip', {})")));
    ann.session().options().sound.muted = false;
    EXPECT_TRUE(ends(server.run("core.sound_play('blip', {}, true) return core.sound_play('missing', {})")));
    EXPECT_THAT(ended, testing::SizeIs(2));
    EXPECT_TRUE(comes_to(0.25F));
    server.run("core.sound_stop(hum)");
    EXPECT_TRUE(comes_to(0));

    server.run("hum = core.sound_play('hum', {loop = true, pitch = 2, pos = vector.new(0, 2, 12)})");
    EXPECT_TRUE(comes_to(0.25F, 800));
    server.run("core.sound_stop(hum) e = core.add_entity(vector.new(4, 2, 0), 'glow:carrier')\n"
               "core.sound_play('hum', {loop = true, object = e}, true)");
    EXPECT_TRUE(ann.until([&] { return tape.hears(400).y > 10 * tape.hears(400).x + 0.1; }));
    server.run("e:set_pos(vector.new(-4, 2, 0))");
    EXPECT_TRUE(ann.until([&] { return tape.hears(400).x > 10 * tape.hears(400).y + 0.1; }));

    play.sounds().play({"own", 0.1F});
    EXPECT_TRUE(comes_to(0.1F, 800));
}

} // namespace
} // namespace welkin::test
