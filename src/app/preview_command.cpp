#include "app/preview_command.h"

#include "app/frame_clock.h"
#include "platform/files.h"
#include "preview/photographer.h"
#include "preview/viewer.h"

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

preview::Show open_show(const PreviewFlags& flags, platform::Workers& workers) {
    preview::SkyFile file(flags.file);
    file.other_media = flags.media;
    file.say = flags.say;
    preview::Moment moment;
    moment.time_of_day = flags.time_of_day;
    moment.day = flags.day;
    moment.eye.y = flags.height;
    moment.yaw = static_cast<float>(glm::radians(sky::wrap(flags.yaw, 360)));
    moment.pitch = -glm::radians(flags.pitch);
    moment.view.fov_degrees = flags.fov.value_or(moment.view.fov_degrees);
    return {std::move(file), preview::open_sky(workers), moment};
}

void save(const fs::path& path, std::string_view png) {
    create_directories(absolute(path).parent_path());
    platform::write_file(path, png);
    fmt::print("{}\n", path.string());
}

void save_pictures(preview::Show& show, const PreviewFlags& flags) {
    const platform::Window context({.size = {16, 16}, .offscreen = true});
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

void show_in_window(preview::Show& show, preview::WarningList& warnings, const PreviewFlags& flags) {
    if (!platform::has_display() && !std::getenv("SDL_VIDEODRIVER"))
        throw std::runtime_error("there is no display to open a window on; --out FILE.png needs none");
    platform::Window window(
        {.title = flags.file.filename().string() + " - Welkin preview", .size = flags.size.value_or(default_size)});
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

void run_preview(const PreviewFlags& flags) {
    preview::WarningList warnings;
    platform::Workers workers;
    preview::Show show = open_show(flags, workers);
    if (flags.out || flags.bake)
        save_pictures(show, flags);
    else
        show_in_window(show, warnings, flags);
}

} // namespace welkin::app
