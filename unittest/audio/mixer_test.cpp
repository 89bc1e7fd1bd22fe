#include "audio/mixer.h"
#include "media/library.h"
#include "support/property.h"
#include "testsound/tones.h"

#include <gmock/gmock.h>

namespace welkin::audio {
namespace {

using test::ogg_file;
using test::strength;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// Hears a mixer through OpenAL's loopback device.
class Hearing : public testing::Test {
protected:
    struct Heard {
        std::vector<float> left, right;
        float both(int hertz) const { return std::hypot(strength(left, hertz), strength(right, hertz)); }
    };

    Hearing() {
        library_->add("a.ogg", ogg_file({{400, 1}}));
        mixer_.play(0, {"a"});
        full_ = hear(0.2).both(400);
        stop(0);
    }

    Heard hear(double seconds) {
        constexpr double step = 0.02;
        Heard heard;
        std::vector<glm::vec2> frames(std::lround(step * test::tone_rate));
        for (long count = std::lround(seconds / step); count > 0; --count) {
            mixer_.output(plugged_in_ ? device_.get() : nullptr);
            device_->render(frames);
            mixer_.advance(step);
            for (const glm::vec2 frame : frames) {
                heard.left.push_back(frame.x);
                heard.right.push_back(frame.y);
            }
        }
        return heard;
    }

    /// 1 for a sound with no position, at full gain.
    float level(int hertz = 400, double seconds = 0.1) { return hear(seconds).both(hertz) / full_; }

    float level_of(const sound::Cue& cue, int hertz = 400) {
        mixer_.play(0, cue);
        const float heard = level(hertz);
        stop(0);
        return heard;
    }

    void stop(sound::Id id) {
        mixer_.stop(id);
        mixer_.take_ended();
    }

    void add_scales() {
        library_->add("short.ogg", ogg_file({{400, 1}, {600, 1}, {800, 1}}));
        library_->add("long.ogg", ogg_file({{400, 1}, {600, 11}, {800, 1}}));
    }

    std::shared_ptr<media::Library> library_ = std::make_shared<media::Library>();
    std::unique_ptr<Device> device_ = Device::open_loopback(test::tone_rate);
    bool plugged_in_ = true;
    sound::Bank bank_{library_};
    Mixer mixer_{bank_};
    float full_ = 0;
};

constexpr float margin = 0.03F;

TEST_F(Hearing, ASoundWithNoPositionIsInBothEarsAndEndsOnce) {
    mixer_.listen({.position = {500, 0, 0}});
    mixer_.play(7, {"a"});
    const Heard heard = hear(0.96);
    EXPECT_GT(strength(heard.left, 400), 0.5);
    EXPECT_NEAR(strength(heard.left, 400), strength(heard.right, 400), 0.001);
    EXPECT_THAT(mixer_.take_ended(), IsEmpty());
    hear(0.1);
    mixer_.stop(7);
    EXPECT_THAT(mixer_.take_ended(), ElementsAre(7));
    EXPECT_LT(level(), 0.001);
}

TEST_F(Hearing, EastIsOnTheRightWhenFacingNorth) {
    const auto balance = [&] {
        hear(0.04);
        const Heard heard = hear(0.1);
        return (strength(heard.right, 400) - strength(heard.left, 400)) / heard.both(400);
    };
    mixer_.play(1, {.group = "a", .position = {{5, 0, 0}}});
    EXPECT_GT(balance(), 0.8);
    mixer_.listen({.forward = {0, 0, -1}});
    EXPECT_LT(balance(), -0.8);
    mixer_.listen({.forward = {1, 0, 0}});
    EXPECT_NEAR(balance(), 0, margin);
    mixer_.move(1, {0, 0, 5});
    EXPECT_LT(balance(), -0.8);
}

TEST_F(Hearing, GainIsAsStatedAtThreeNodesAndFallsWithDistance) {
    const auto at = [&](float gain, float distance) {
        return level_of({"a", gain, 1, 0, 0, false, {{0, 0, distance}}});
    };
    EXPECT_NEAR(at(0.2F, 3), 0.2, 0.01);
    EXPECT_NEAR(at(0.2F, 12), 0.05, 0.003);
    EXPECT_NEAR(at(0.2F, 1), 0.6, margin);
    EXPECT_NEAR(at(0.2F, 0.3F), 0.6, margin);
    EXPECT_NEAR(at(10, 20), 1, margin);
    EXPECT_NEAR(at(10, 60), 0.5, margin);
}

TEST_F(Hearing, StereoKeepsItsSidesWhereverItIs) {
    library_->add("wide.ogg", ogg_file({{400, 1}}, 2));
    mixer_.play(1, {.group = "wide", .position = {{90, 0, 0}}});
    const Heard heard = hear(0.1);
    EXPECT_GT(strength(heard.left, 400), 0.8);
    EXPECT_LT(strength(heard.right, 400), 0.1);
}

TEST_F(Hearing, GainIsCappedBeforeTheVolumeScalesIt) {
    mixer_.listen({.volume = 0.5F});
    EXPECT_NEAR(level_of({"a", 0.5F}), 0.25, margin);
    EXPECT_NEAR(level_of({"a", 4}), 0.5, margin);
    EXPECT_LT(level_of({"a", -1}), 0.001);
}

TEST_F(Hearing, PitchRaisesAndShortens) {
    EXPECT_NEAR(level_of({.group = "a", .pitch = -1}), 1, margin);
    mixer_.play(1, {.group = "a", .pitch = 2});
    EXPECT_NEAR(level(800, 0.48), 1, margin);
    hear(0.06);
    EXPECT_THAT(mixer_.take_ended(), ElementsAre(1));
}

TEST_F(Hearing, StartTimeCountsFromEitherEndAndWrapsInALoop) {
    add_scales();
    for (const auto& [group, length] : {std::pair{"short", 3.0F}, {"long", 13.0F}}) {
        EXPECT_NEAR(level_of({.group = group, .start_seconds = 1.5F}, 600), 1, margin) << group;
        EXPECT_NEAR(level_of({.group = group, .start_seconds = -0.5F}, 800), 1, margin) << group;
        EXPECT_NEAR(level_of({.group = group, .start_seconds = 2 * length + 1.5F, .loop = true}, 600), 1, margin);
        EXPECT_NEAR(level_of({.group = group, .start_seconds = -length - 0.5F, .loop = true}, 800), 1, margin);
        EXPECT_NEAR(level_of({.group = group, .start_seconds = -2, .late_seconds = 1.5F}, 800), 1, margin);
        mixer_.play(1, {.group = group, .start_seconds = length + 1});
        EXPECT_LT(level(), 0.001);
        EXPECT_THAT(mixer_.take_ended(), ElementsAre(1));
    }
}

TEST_F(Hearing, LoopsHaveNoSeam) {
    library_->add("tiny.ogg", ogg_file({{400, 0.04}}));
    library_->add("streamed.ogg", ogg_file({{400, 13}}));
    for (const char* group : {"tiny", "a", "streamed"}) {
        mixer_.play(1, {.group = group, .start_seconds = -0.6F, .loop = true});
        // A gap would put the later part out of phase, and so cancel some of the tone.
        EXPECT_NEAR(level(400, 1.2), 1, margin) << group;
        EXPECT_THAT(mixer_.take_ended(), IsEmpty());
        stop(1);
        EXPECT_LT(level(), 0.001);
    }
}

TEST_F(Hearing, FadesMoveByTheirStepEachSecondAndZeroEndsTheSound) {
    mixer_.play(1, {.group = "a", .gain = 0.8F, .fade = 1, .loop = true});
    hear(0.36);
    EXPECT_NEAR(level(), 0.4, margin);
    hear(0.5);
    EXPECT_NEAR(level(), 0.8, margin);
    mixer_.fade(1, 2, 0.2F);
    hear(0.4);
    EXPECT_NEAR(level(), 0.2, margin);
    mixer_.fade(1, -2, 0.5F);
    mixer_.fade(1, 0, 0);
    hear(0.2);
    EXPECT_NEAR(level(), 0.5, margin);
    mixer_.fade(1, 1, 0);
    hear(0.46);
    EXPECT_THAT(mixer_.take_ended(), IsEmpty());
    hear(0.1);
    EXPECT_THAT(mixer_.take_ended(), ElementsAre(1));
}

TEST_F(Hearing, PausingKeepsThePlaceAndMutingDoesNot) {
    add_scales();
    mixer_.play(1, {"short"});
    hear(0.5);
    mixer_.listen({.paused = true});
    EXPECT_LT(level(400, 4), 0.001);
    mixer_.listen({});
    EXPECT_NEAR(level(400, 0.5), 1, margin);
    mixer_.listen({.volume = 0});
    EXPECT_LT(level(600, 1.2), 0.001);
    mixer_.listen({});
    EXPECT_NEAR(level(800), 1, margin);
}

TEST_F(Hearing, WithNoDeviceSoundsStillEndOnTime) {
    plugged_in_ = false;
    mixer_.play(1, {.group = "a", .pitch = 0.5F});
    mixer_.play(2, {.group = "a", .loop = true});
    mixer_.play(3, {"missing"});
    hear(1.96);
    EXPECT_THAT(mixer_.take_ended(), ElementsAre(3));
    hear(0.1);
    EXPECT_THAT(mixer_.take_ended(), ElementsAre(1));
}

TEST_F(Hearing, TheLoudestGetTheVoicesAndTheRestComeBack) {
    library_->add("b.ogg", ogg_file({{600, 1}}));
    mixer_.play(0, {.group = "b", .gain = 0.002F, .loop = true});
    for (sound::Id id = 1; id <= 300; ++id)
        mixer_.play(id, {.group = "a", .gain = 0.003F, .loop = true});
    EXPECT_NEAR(level(400), Mixer::max_voices * 0.003, margin);
    EXPECT_LT(level(600), 0.0005);
    mixer_.play(301, {"b", 0.3F});
    EXPECT_NEAR(level(600), 0.3, margin);
    for (sound::Id id = 1; id <= 301; ++id)
        stop(id);
    EXPECT_NEAR(level(600), 0.002, 0.0005);
}

TEST_F(Hearing, AGroupPicksAmongItsGoodFiles) {
    const std::string good = ogg_file({{400, 0.1}});
    for (const char* name : {"g.ogg", "g.0.ogg", "g.9.ogg", "g.10.ogg", "g.x.ogg", "g0.ogg"})
        library_->add(name, good);
    library_->add("g.5.ogg", "RIFF");
    std::set<std::string> picked;
    for (int count = 0; count < 200; ++count)
        picked.insert(bank_.pick("g")->name);
    EXPECT_THAT(picked, ElementsAre("g.0.ogg", "g.9.ogg", "g.ogg"));
    EXPECT_THAT(bank_.take_problems(), ElementsAre("Sound \"g.5.ogg\": it is not Ogg Vorbis, or is damaged"));
}

TEST_F(Hearing, AReplacedFileIsHeardAtOnce) {
    library_->add("a.ogg", ogg_file({{600, 1}}));
    EXPECT_NEAR(level_of({"a"}, 600), 1, margin);
}

TEST_F(Hearing, AFileThatCannotBePlayedIsNamedOnce) {
    const std::vector<test::Tone> blip{{400, 0.05}};
    std::string chain;
    for (int count = 0; count < 17; ++count)
        chain += ogg_file(blip);
    const std::pair<std::string, const char*> files[] = {
        {"", "not Ogg Vorbis"},
        {ogg_file(blip).substr(0, 200), "damaged"},
        {ogg_file(blip, 3), "neither mono nor stereo"},
        {ogg_file(blip) + ogg_file(blip, 2), "change on the way"},
        {ogg_file(blip, 1, 200'000), "above 192000 Hz"},
        {ogg_file({{0, 15'000}}, 1, 1), "longer than 4 hours"},
        {chain, "more than 16 streams"},
        {std::string((64 << 20) + 1, 'x'), "larger than 64 MiB"},
    };
    for (const auto& [file, reason] : files) {
        library_->add("bad.ogg", file);
        mixer_.play(1, {"bad"});
        mixer_.play(2, {"bad"});
        EXPECT_THAT(mixer_.take_ended(), ElementsAre(1, 2));
        EXPECT_THAT(bank_.take_problems(), ElementsAre(HasSubstr(reason)));
    }
}

TEST_F(Hearing, OnlyShortClipsAreKeptAndOnlyWithinTheBudget) {
    constexpr std::size_t second = 2 * test::tone_rate;
    add_scales();
    sound::Bank bank(library_, 3 * second + 100);
    for (const auto& [group, seconds] : {std::pair{"long", 0}, {"a", 1}, {"a", 1}, {"short", 3}, {"a", 1}}) {
        bank.open(*bank.pick(group), 0, false);
        EXPECT_EQ(bank.decoded_bytes(), seconds * second) << group;
    }
}

TEST_F(Hearing, AnyDamageAndAnyNumbersStayWithinFullScale) {
    add_scales();
    test::check_property([&](bool streamed, std::uint16_t at, std::uint16_t cut, const std::string& noise, bool loop) {
        std::string file = *library_->find(streamed ? "long.ogg" : "short.ogg");
        library_->add("any.ogg", file.replace(at % file.size(), cut, noise));
        const auto number = [] { return *rc::gen::element(0.0F, 1.0F, -1.0F, 0.7F, 1e-30F, 3e38F, -3e38F); };
        mixer_.play(1, {"any", number(), number(), number(), number(), loop, {{number(), number(), number()}}});
        mixer_.fade(1, number(), number());
        for (const float sample : hear(0.06).left)
            RC_ASSERT(std::abs(sample) <= 1);
        mixer_.stop(1);
        RC_ASSERT(mixer_.take_ended().size() == 1U);
    });
}

} // namespace
} // namespace welkin::audio
