#pragma once

#include "preview/scene.h"
#include "preview/sky_script.h"

namespace welkin::preview {

/// A sky file playing over a scene. The same calls give the same frames, however fast the machine.
class Show {
public:
    /// The sky is the default one until restart() succeeds.
    Show(SkyFile file, SceneMaker make_scene, const Moment& start);
    Show(const Show&) = delete;
    Show& operator=(const Show&) = delete;

    /// Runs the file afresh. If that throws scripting::ScriptError, the last good sky plays on.
    void restart();
    /// Has the next restart read the textures and models again too.
    void forget_media() { media_is_stale_ = true; }
    /// Whether a restart is due because files were saved. Call it a few times a second.
    bool files_changed();

    /// Waits for the sky's textures, if need be. With no time passing, nothing is eased: call it so after a jump in
    /// `moment`. A script that throws is stopped, and the sky stays as it left it.
    const render::Frame& advance(double seconds);

    /// Since the restart.
    double seconds() const { return seconds_; }
    /// Whether a fade or a timer of the script's is still running.
    bool is_busy() const { return script_ && script_->is_busy(); }
    const SkyFile& file() const { return file_; }
    Scene& scene() { return *scene_; }

    Moment moment;

private:
    std::unique_ptr<Scene> load_scene();

    SkyFile file_;
    SceneMaker make_scene_;
    FileWatch lua_watch_;
    FileWatch media_watch_;
    bool media_is_stale_ = false;
    std::unique_ptr<Scene> scene_;
    std::unique_ptr<SkyScript> script_;
    double seconds_ = 0;
};

} // namespace welkin::preview
