#pragma once

#include "preview/file_watch.h"
#include "preview/moment.h"
#include "preview/sky_file.h"
#include "scripting/sandbox.h"

namespace welkin::preview {

/// A sky file, running as if on a server that one player has joined. It speaks to a Skyscape in the server's packets.
/// Failures throw scripting::ScriptError, and warnings go to the log.
class SkyScript {
public:
    /// Runs the file and its join callbacks. Each Lua file that it reads is added to `watch`, which must outlive it.
    SkyScript(const SkyFile& file, const Moment& moment, FileWatch& watch);

    /// Replaces all that `sky` was told before. Call it once, before any step.
    void begin(skyscape::Skyscape& sky) { send(first_report_, sky); }
    /// Runs the timers and globalsteps.
    void step(double seconds, const Moment& moment, skyscape::Skyscape& sky);

    /// Whether a fade or a timer is still running.
    bool is_busy() const { return busy_; }
    std::optional<float> day_night_ratio() const { return day_night_ratio_; }

private:
    void send(const scripting::Value& report, skyscape::Skyscape& sky);

    std::string name_;
    scripting::Sandbox sandbox_;
    scripting::Value first_report_;
    bool busy_ = false;
    std::optional<float> day_night_ratio_;
};

} // namespace welkin::preview
