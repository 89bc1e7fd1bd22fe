#include "audio/speaker.h"
#include "media/library.h"
#include "testsound/tones.h"

#include <gmock/gmock.h>

#include <thread>

namespace welkin::audio {
namespace {

/// ALSA with no configuration has no device, and complains as it does on a machine with no sound card.
[[gnu::constructor]] void have_no_sound_card() {
    setenv("ALSOFT_DRIVERS", "alsa", 1);
    setenv("ALSA_CONFIG_PATH", "/dev/null", 1);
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
