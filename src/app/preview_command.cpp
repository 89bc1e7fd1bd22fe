#include "app/preview_command.h"

#include "app/frame_clock.h"
#include "app/load_structure.h"
#include "platform/files.h"
#include "preview/photographer.h"
#include "preview/viewer.h"
#include "structure/scene.h"

#include <SDL_events.h>
#include <fmt/core.h>
#include <glm/trigonometric.hpp>

namespace welkin::app {
namespace {

namespace fs = std::filesystem;

constexpr glm::ivec2 default_size{1280, 720};
constexpr glm::ivec2 default_cell_size{320, 180};
constexpr glm::ivec2 default_panorama_size{2048, 1024};
constexpr glm::ivec2 default_face_size{1024};

/// In degrees.
struct Look {
    float yaw;
    float pitch;
    float fov;
};
constexpr Look look_at_sky{0, 20, game::View{}.fov_degrees};
/// From above a corner, through a lens that keeps walls nearly upright.
constexpr Look look_at_structure{35, -25, 45};

preview::SkyFile open_sky_file(const PreviewFlags& flags, bool is_structure) {
    preview::SkyFile file(is_structure ? flags.sky.value_or(platform::data_folder() / "builtin/preview/default_sky.lua")
                                       : flags.file);
    file.other_media = flags.media;
    file.say = flags.say;
    return file;
}

preview::Moment first_moment(const PreviewFlags& flags, const Look& look) {
    preview::Moment moment;
    moment.time_of_day = flags.time_of_day;
    moment.day = flags.day;
    moment.eye.y = flags.height;
    moment.yaw = static_cast<float>(glm::radians(sky::wrap(flags.yaw.value_or(look.yaw), 360)));
    moment.pitch = -glm::radians(flags.pitch.value_or(look.pitch));
    moment.view.fov_degrees = flags.fov.value_or(look.fov);
    return moment;
}

platform::Window open_window(const PreviewFlags& flags, bool for_pictures) {
    if (for_pictures)
        return platform::Window({.size = {16, 16}, .offscreen = true});
    if (!platform::has_display() && !std::getenv("SDL_VIDEODRIVER"))
        throw std::runtime_error("there is no display to open a window on; --out FILE.png needs none");
    return platform::Window(
        {.title = flags.file.filename().string() + " - Welkin preview", .size = flags.size.value_or(default_size)});
}

structure::Subject subject_of(const PreviewFlags& flags) {
    structure::Subject subject{flags.file, flags.game};
    subject.at = flags.at.value_or(subject.at);
    subject.radius = flags.radius.value_or(subject.radius);
    return subject;
}

void save(const fs::path& path, std::string_view png) {
    create_directories(absolute(path).parent_path());
    platform::write_file(path, png);
    fmt::print("{}\n", path.string());
}

void save_pictures(preview::Show& show, const PreviewFlags& flags) {
    preview::Photographer photographer(show, flags.seconds);
    if (flags.bake) {
        std::vector<std::future<std::string>> files;
        for (media::Image& face : photographer.skybox(flags.size.value_or(default_face_size).x))
            files.push_back(std::async(std::launch::async, media::encode_png, std::move(face)));
        for (std::size_t face = 0; face < files.size(); ++face)
            save(*flags.bake / fmt::format("{}_baked_{}.png", flags.file.stem().string(), face + 1), files[face].get());
    } else if (flags.out) {
        save(*flags.out,
             media::encode_png(flags.sheet      ? photographer.contact_sheet(flags.size.value_or(default_cell_size))
                               : flags.panorama ? photographer.panorama(flags.size.value_or(default_panorama_size))
                                                : photographer.picture(flags.size.value_or(default_size))));
    }
}

void show_in_window(platform::Window& window, preview::Show& show, preview::WarningList& warnings) {
    preview::Viewer viewer(window, show, warnings);
    for (FrameClock clock;;) {
        // With the focus elsewhere, the author is in their editor but still watching.
        const double seconds = clock.tick(window.has_focus() ? 60 : 30);
        for (SDL_Event event; SDL_PollEvent(&event);) {
            if (event.type == SDL_QUIT)
                return;
            viewer.take(event);
        }
        viewer.draw(seconds);
        window.present();
    }
}

} // namespace

void run_preview(const PreviewFlags& flags, const settings::Settings& settings) {
    const bool is_structure = structure::is_structure(flags.file);
    const bool for_pictures = flags.out || flags.bake;
    preview::SkyFile sky_file = open_sky_file(flags, is_structure);
    platform::Window window = open_window(flags, for_pictures);
    platform::Workers workers;

    preview::Moment moment = first_moment(flags, is_structure ? look_at_structure : look_at_sky);
    preview::SceneMaker make_scene = preview::open_sky(workers);
    if (is_structure) {
        const game::Options options = settings.game_options(render::describe_driver());
        structure::Structure structure =
            load_structure(subject_of(flags), options, workers, for_pictures ? nullptr : &window);
        moment.orbit = structure::orbit_around(structure.diorama);
        make_scene = structure::scenes_of(std::move(structure), options, workers);
    }

    preview::WarningList warnings;
    preview::Show show(std::move(sky_file), std::move(make_scene), moment);
    if (for_pictures)
        save_pictures(show, flags);
    else
        show_in_window(window, show, warnings);
}

} // namespace welkin::app
