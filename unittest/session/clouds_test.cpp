#include "testserver/visitor.h"

namespace welkin::test {
namespace {

TEST(Clouds, FollowTheServerAndWrapAPlayerInFog) {
    ProbeServer server;
    Visitor ann(server, {"ann"});
    ann.enter();
    ann.face(0, 45);
    server.run("p = player('ann') p:set_clouds{density = 1, color = '#ff8000ff', height = 40}");
    EXPECT_TRUE(ann.sees({204, 102, 0}));
    server.run("p:set_clouds{thickness = 0}");
    EXPECT_TRUE(ann.sees({255, 128, 0}));
    server.run("p:set_sky{clouds = false}");
    EXPECT_TRUE(ann.sees({0x61, 0xb5, 0xf5}));

    // A cloud hides the same layers as a roof does.
    server.run("p:add_sky_layer{visual = 'flat', color = '#00ff00'}\n"
               "p:add_sky_layer{visual = 'flat', color = '#000040', blending = 'additive', hide_indoors = false}");
    EXPECT_TRUE(ann.sees({0, 255, 64}));
    server.run("p:set_sky{clouds = true} p:set_clouds{height = -20, thickness = 100}");
    EXPECT_TRUE(ann.sees({255, 128, 64}));
}

} // namespace
} // namespace welkin::test
