#include "app/picture_run.h"

#include "app/frame_clock.h"
#include "app/interrupt.h"
#include "game/conversation.h"
#include "game/log.h"
#include "platform/files.h"
#include "render/canvas.h"

#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include <cctype>

namespace welkin::app {
namespace {

/// A command's effect has this long to arrive and fade in.
constexpr double least_seconds = 3;
/// Some worlds never come to rest.
constexpr double most_seconds = 60;
/// Few, so that the cores are free for the server and the meshing.
constexpr int frames_per_second = 10;

/// "/sky two moons" gives "02-sky-two-moons.png".
std::string file_name(std::size_t number, std::string_view line) {
    std::string name = fmt::format("{:02}-", number);
    for (const char letter : line.substr(0, 60))
        if (const bool plain = std::isalnum(static_cast<unsigned char>(letter)); plain || !name.ends_with('-'))
            name += plain ? letter : '-';
    return name.substr(0, name.find_last_not_of('-') + 1) + ".png";
}

} // namespace

void take_pictures(game::Session& session, const settings::Settings& settings, std::span<const std::string> lines,
                   const std::filesystem::path& folder) {
    std::filesystem::create_directories(folder);
    render::Renderer renderer;
    const render::Canvas canvas(settings.window.size);
    canvas.bind();
    const game::Controls controls{.viewport = canvas.size()};
    FrameClock clock;

    const auto come_to_rest = [&](double at_least) {
        for (double waited = 0;
             waited < at_least || !session.play() || !(session.play()->settled() || waited > most_seconds);) {
            if (interrupted())
                throw std::runtime_error("stopped before all the pictures were taken");
            const double seconds = clock.tick(waited > 0 ? frames_per_second : 120);
            if (const render::Frame* frame = session.advance(seconds, controls)) {
                renderer.draw(*frame);
                waited += seconds;
                for (const std::string& line : session.play()->conversation().take_lines())
                    spdlog::info("{}", game::plain_text(line));
            }
        }
    };
    const auto save = [&](const std::string& name) {
        platform::write_file(folder / name, media::encode_png(canvas.read()));
        fmt::print("{}\n", std::filesystem::absolute(folder / name).string());
        std::fflush(stdout);
    };

    come_to_rest(0);
    if (lines.empty())
        save(file_name(1, "view"));
    for (std::size_t index = 0; index < lines.size(); ++index) {
        session.play()->conversation().say(lines[index]);
        come_to_rest(least_seconds);
        save(file_name(index + 1, lines[index]));
    }
}

} // namespace welkin::app
