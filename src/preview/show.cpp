#include "preview/show.h"

#include <thread>
#include <utility>

namespace welkin::preview {

Show::Show(SkyFile file, SceneMaker make_scene, const Moment& start)
    : moment(start), file_(std::move(file)), make_scene_(std::move(make_scene)), scene_(load_scene()) {}

std::unique_ptr<Scene> Show::load_scene() {
    game::Options options;
    options.sky.star_seed = 1;
    const std::shared_ptr<media::Library> library = game::new_library(options);
    for (const std::filesystem::path& folder : file_.media_folders()) {
        media_watch_.add(folder);
        library->add_folder(folder, media::Priority::game);
    }
    return make_scene_(library, options);
}

void Show::restart() {
    script_ = std::make_unique<SkyScript>(file_, moment, lua_watch_);
    if (std::exchange(media_is_stale_, false)) {
        const skyscape::LayerFilter filter = scene_->sky().filter();
        scene_ = load_scene();
        scene_->sky().filter() = filter;
    }
    script_->begin(scene_->sky());
    scene_->sky().cut();
    seconds_ = 0;
}

bool Show::files_changed() {
    const bool media_changed = media_watch_.poll();
    media_is_stale_ |= media_changed;
    return lua_watch_.poll() || media_changed;
}

const render::Frame& Show::advance(double seconds) {
    if (moment.orbit)
        moment.orbit->place(moment);
    skyscape::Skyscape& sky = scene_->sky();
    if (script_) {
        std::unique_ptr<SkyScript> running = std::move(script_);
        if (seconds > 0)
            running->step(seconds, moment, sky);
        moment.day_night_ratio = running->day_night_ratio();
        script_ = std::move(running);
    }
    while (sky.loading())
        std::this_thread::sleep_for(std::chrono::microseconds(200));

    sky.set_clock({.days = moment.day + moment.time_of_day, .seconds = seconds_});
    if (seconds == 0)
        sky.cut();
    seconds_ += seconds;
    return scene_->advance(seconds, moment);
}

} // namespace welkin::preview
