#include "audio/speaker.h"
#include "media/library.h"
#include "sound/packet.h"
#include "testsound/tones.h"
#include "wire/format_error.h"
#include "wire/writer.h"

#include <gmock/gmock.h>

#include <thread>

namespace welkin::audio {
namespace {

/// ALSA with no configuration has no device, and complains as it does on a machine with no sound card.
[[gnu::constructor]] void have_no_sound_card() {
    setenv("ALSOFT_DRIVERS", "alsa", 1);
    setenv("ALSA_CONFIG_PATH", "/dev/null", 1);
}

TEST(Order, IsReadWithOrWithoutItsStartTime) {
    const auto body = [](int place, bool ephemeral) {
        wire::Writer out;
        out.s32(9).string16("a").f32(0.5F).u8(place).vec3({10, 20, 30}).u16(4).boolean(true).f32(2).f32(3);
        return out.boolean(ephemeral).take();
    };
    const sound::Order attached = sound::read_order(body(2, false) + wire::Writer().f32(-7).take());
    EXPECT_EQ(attached.handle, 9);
    EXPECT_EQ(attached.object, 4);
    const sound::Cue& cue = attached.cue;
    EXPECT_EQ(cue.position, glm::vec3(1, 2, 3));
    EXPECT_EQ(std::tie(cue.gain, cue.fade, cue.pitch, cue.start_seconds), std::tuple(0.5F, 2.0F, 3.0F, -7.0F));

    const sound::Order plain = sound::read_order(body(0, true));
    EXPECT_FALSE(plain.handle || plain.object || plain.cue.position);
    EXPECT_EQ(plain.cue.start_seconds, 0);
    EXPECT_THROW(sound::read_order(body(3, false)), wire::FormatError);
    EXPECT_THROW(sound::read_order(body(0, false).substr(0, 20)), wire::FormatError);
}

TEST(Speaker, WithNoDeviceSaysSoOnceAndStillEndsSounds) {
    const auto library = std::make_shared<media::Library>();
    library->add("a.ogg", test::ogg_file({{400, 0.1}}));
    testing::internal::CaptureStdout();
    testing::internal::CaptureStderr();
    std::vector<sound::Id> ended;
    {
        Speaker speaker(library);
        speaker.listen({});
        speaker.play(1, {"a"});
        speaker.play(2, {.group = "a", .loop = true});
        speaker.play(3, {.group = "a", .loop = true});
        speaker.play(4, {"missing"});
        speaker.fade(2, 10, 0);
        for (; ended.size() < 3; std::this_thread::sleep_for(std::chrono::milliseconds(5)))
            std::ranges::copy(speaker.take_ended(), std::back_inserter(ended));
    }
    const std::string printed = testing::internal::GetCapturedStdout() + testing::internal::GetCapturedStderr();
    EXPECT_THAT(printed, testing::MatchesRegex("[^\n]*info[^\n]*no audio device[^\n]*\n"));
    EXPECT_THAT(ended, testing::UnorderedElementsAre(1, 2, 4));
}

} // namespace
} // namespace welkin::audio
