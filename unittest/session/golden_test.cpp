// The demo game's gallery of liquids, glass and light, against pictures that were checked by eye.
#include "game/conversation.h"
#include "game/scenery.h"
#include "launcher/installation.h"
#include "net/udp_transport.h"
#include "testserver/visitor.h"

#include "support/files.h"

namespace welkin::test {
namespace {

struct Golden {
    std::string name;
    std::string place;
    double time_of_day;
    mesh::Options options;
    /// The share of pixels that may be off by more than 8 in 255: drivers round the edges of texels differently.
    double tolerance;
};

constexpr auto lowered = mesh::LiquidSurface::lowered;
const std::vector<Golden> goldens{
    {"gallery", "gallery", 0.5, {}, 0.004},
    {"tank", "tank", 0.5, {.liquid_surface = lowered}, 0.004},
    {"pool", "pool", 0.5, {.liquid_surface = lowered}, 0.004},
    {"alcove_warm", "alcove", 0.21, {.lighting_style = mesh::LightingStyle::warm, .liquid_surface = lowered}, 0.004}};

/// Draws what the visitor has loaded, under the default sky and with the clock stopped.
media::Image still_picture(game::Play& play, const Golden& golden) {
    platform::Workers workers;
    game::Scenery scenery(play.venue().content, {.mesh = golden.options, .clouds = {.enabled = false}}, workers);
    const world::Map& map = play.venue().scenery.terrain().map();
    for (const glm::ivec3& block : map.block_positions())
        scenery.terrain().set_block(block, *map.block(block));

    render::Renderer renderer;
    const render::Canvas canvas({480, 270});
    canvas.bind();
    const game::Player& player = play.avatar().player();
    const game::Viewpoint viewpoint{
        player.eye(), player.yaw, player.pitch, canvas.size(), {.range = 32, .fog_start = 0.8F}, golden.time_of_day};
    scenery.sky().receive_legacy(sky::LegacyPacket::stars, std::string(13, '\0')); // None, as they are random.
    eventually([&] {
        const bool sky_is_ready = !scenery.sky().loading();
        renderer.draw(scenery.advance(0, viewpoint));
        return sky_is_ready && scenery.terrain().settled();
    });
    return canvas.read();
}

double share_off(const media::Image& a, const media::Image& b) {
    double off = 0;
    for (std::size_t index = 0; index < a.pixels.size(); ++index)
        off += !is_color(a.pixels[index], b.pixels.at(index), 8);
    return off / static_cast<double>(a.pixels.size());
}

TEST(Goldens, MatchTheDemoGamesGallery) {
    const ScratchFolder world;
    launcher::LocalServer server(
        {world.path(), launcher::find_game("skyshow"), "owner", {{"server_side_occlusion_culling", "false"}}});
    ASSERT_TRUE(eventually([&] { return server.is_listening(); }));
    for (const Golden& golden : goldens) {
        Visitor visitor(net::connect_udp("127.0.0.1", server.port()), {golden.name}, {.mesh = golden.options});
        game::Play& play = visitor.enter();
        const glm::dvec3 spawn = play.avatar().player().position;
        play.conversation().say("/visit " + golden.place);
        ASSERT_TRUE(
            visitor.until([&] { return glm::distance(play.avatar().player().position, spawn) > 5 && play.settled(); }));

        const std::filesystem::path file = unittest_folder() / "session/goldens" / (golden.name + ".png");
        if (std::getenv("WELKIN_UPDATE_GOLDENS")) {
            eventually([&, waited = 0]() mutable { return visitor.step() && ++waited > 300 && play.settled(); });
            platform::write_file(file, media::encode_png(still_picture(play, golden)));
        }
        // A slow server may pause between blocks, so a wrong picture gets more time.
        const media::Image expected = media::decode_image(platform::read_file(file));
        media::Image actual;
        if (!visitor.until([&] {
                return play.settled() && share_off(actual = still_picture(play, golden), expected) <= golden.tolerance;
            })) {
            const std::filesystem::path kept = platform::data_folder() / (golden.name + "-actual.png");
            platform::write_file(kept, media::encode_png(actual));
            ADD_FAILURE() << kept << " differs from " << file;
        }
    }
}

} // namespace
} // namespace welkin::test
