#include "stage.h"

#include <fmt/core.h>
#include <gmock/gmock.h>
#include <spdlog/sinks/ostream_sink.h>
#include <spdlog/spdlog.h>

#include <cstdlib>
#include <sstream>

namespace {
thread_local long allocations = 0;
}

void* operator new(std::size_t size) {
    ++allocations;
    if (void* memory = std::malloc(size + 1))
        return memory;
    throw std::bad_alloc();
}

void operator delete(void* memory) noexcept {
    std::free(memory);
}

void operator delete(void* memory, std::size_t) noexcept {
    std::free(memory);
}

namespace welkin {
namespace {

class Loading : public test::SkyStage {
protected:
    /// Keeps every worker busy until the result is dropped.
    std::promise<void> stall_workers() {
        std::promise<void> gate;
        const std::shared_future<void> opened = gate.get_future().share();
        for (unsigned worker = 0; worker < workers.count(); ++worker)
            workers.run([opened] { opened.wait(); });
        return gate;
    }
};

TEST_F(Loading, AChangeWaitsWithItsPacketAndHoldsUpNoOtherLayer) {
    EXPECT_FALSE(sky->has_snapshot());
    EXPECT_FALSE(sky->receive_hud_name("health"));
    show_only("add(1, {visual = 'flat', color = '#800000'})");
    EXPECT_TRUE(sky->has_snapshot());
    {
        const auto gate = stall_workers();
        post("remove(1) add(2, {visual = 'box', textures = six(fill'#008000')})");
        post("add(3, {visual = 'flat', color = '#000080', blending = 'additive'})");
        sky->advance(5, inputs);
        EXPECT_TRUE(sky->loading());
        EXPECT_COLOR(at(), 128, 0, 128);
    }
    advance();
    EXPECT_COLOR(at(), 0, 128, 128);
}

TEST_F(Loading, ALayersChangesKeepTheirOrderHoweverManyWait) {
    show_only("");
    {
        const auto gate = stall_workers();
        post("add(1, {visual = 'box', textures = six(fill'red')})");
        post("remove(1)");
        for (int blue = 100; blue <= 200; ++blue) {
            post(fmt::format("replace(2, {{visual = 'box', textures = six(fill'#0000{:x}'), opacity = 0.5}})", blue));
            sky->advance(0.1, inputs);
        }
    }
    advance();
    EXPECT_COLOR(at(), 0, 0, 100);
}

TEST_F(Loading, TexturesAreSharedAndFreedWhenUnused) {
    show_only(R"(add(1, {visual = "sprite", textures = {"welkin_moon.png^[resize:1024x1024"}})
                 add(2, {visual = "stars", textures = {"welkin_moon.png^[resize:1024x1024"}}))");
    const std::weak_ptr texture = advance().draws.at(0).shape->parts.at(0).texture;
    EXPECT_EQ(advance().draws.at(1).shape->parts.at(0).texture, texture.lock());
    picture();
    send("remove(1) remove(2)");
    advance(1);
    EXPECT_TRUE(texture.expired());
}

TEST_F(Loading, EachBadThingCostsOneLogLine) {
    std::ostringstream log;
    const auto usual = spdlog::default_logger();
    spdlog::set_default_logger(
        std::make_shared<spdlog::logger>("", std::make_shared<spdlog::sinks::ostream_sink_mt>(log)));
    show_only(R"(add(1, {visual = "flat", color = "red"})
                 add(2, {visual = "mesh", mesh = "absent.obj"})
                 record(packet.add(3, 0, "\1\0\0\0\1\9")))");
    sky->receive_hud_name(std::string("\x89SKY\0\1\2", 7));
    send_legacy(sky::LegacyPacket::sun, "\1");
    advance(1);
    spdlog::set_default_logger(usual);

    EXPECT_COLOR(at(), 255, 0, 0);
    EXPECT_EQ(std::ranges::count(log.str(), '\n'), 4) << log.str();
    EXPECT_THAT(log.str(), testing::AllOf(testing::HasSubstr("absent.obj"), testing::HasSubstr("sky layer 3")));
}

TEST_F(Loading, FramesOfSixtyFourAnimatedLayersAllocateNothing) {
    send(R"(for i = 1, 64 do
        add(i, {visual = i % 2 == 0 and "sprite" or "stars", textures = {"welkin_moon.png"}, tints = {"red"},
                orbit_axis = V(i, 1, 0), orbital_period = i, light = "#101010", fog = true, lifetime = i,
                opacity = {by = "age", stops = {[0] = 0, [1] = 1}, period = 2, smooth = 0.1}}, 3)
    end)");
    advance(0.1);
    const long before = allocations;
    std::size_t most_draws = 0;
    for (int frame = 0; frame < 200; ++frame) {
        inputs.time_of_day = frame / 200.0;
        most_draws = std::max(most_draws, sky->advance(0.1, inputs).draws.size());
    }
    EXPECT_EQ(allocations, before);
    EXPECT_GT(most_draws, 64U);
}

} // namespace
} // namespace welkin
