#include "game/scenery.h"
#include "testserver/visitor.h"

namespace welkin::test {
namespace {

TEST(Particles, ComeFromTheServerAndOutliveItsMistakes) {
    ProbeServer server;
    Visitor ann(server, {"ann"});
    const particles::Swarm& swarm = ann.enter().venue().scenery.particles().swarm();
    ann.face(0, 0);
    server.run("function tinted(color) return 'probe_white.png^[multiply:' .. color end\n"
               "function ahead(z) return vector.new(0, 2.1, z) end\n"
               "pcall(core.add_particle, {pos = ahead(1), size = 0 / 0, texture = tinted('#ffff00')})\n"
               "pcall(core.add_particlespawner, {time = 0, minsize = math.huge, texture = tinted('#ffff00')})\n"
               "core.add_particle{pos = ahead(6), size = 20, expirationtime = 1000, glow = 14,\n"
               "    texture = tinted('#ff0000'), animation = {type = 'sheet_2d', frames_w = 1, frames_h = 1,\n"
               "    frame_length = -1}}");
    EXPECT_TRUE(ann.sees({255, 0, 0}));

    // The attractor, the radius and the pool come last in the packet.
    server.run("id = core.add_particlespawner{amount = 30, time = 0, pos = ahead(4), size = 20, exptime = 0.5,\n"
               "    glow = 14, radius = 0.1, attract = {kind = 'line', strength = 1, origin = ahead(4),\n"
               "    direction = vector.new(0, 1, 0)}, texpool = {{name = tinted('#00ff00'), blend = 'add'}}}");
    EXPECT_TRUE(ann.sees({255, 255, 0}));
    server.run("core.delete_particlespawner(id)");
    EXPECT_TRUE(ann.until([&] { return swarm.spawner_count() == 0 && swarm.particles().size() == 1; }));

    server.run(
        "core.add_particlespawner{amount = 30, time = 0, attached = player('ann'), pos = vector.new(0, 1.6, 3),\n"
        "    size = 20, exptime = 0.5, glow = 14, texture = tinted('#0000ff')}");
    ann.face(90, 0);
    EXPECT_TRUE(ann.sees({0, 0, 255}));
}

} // namespace
} // namespace welkin::test
