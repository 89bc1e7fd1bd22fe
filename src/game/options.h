#pragma once

#include "clouds/options.h"
#include "distant/options.h"
#include "game/acting/options.h"
#include "game/avatar/options.h"
#include "game/forms/options.h"
#include "game/hud/options.h"
#include "game/sounds/options.h"
#include "game/text_options.h"
#include "lights/quality.h"
#include "mesh/options.h"
#include "skyscape/options.h"

#include <filesystem>

namespace welkin::game {

struct View {
    float range = 190;
    float fov_degrees = 72;
    bool fog = true;
    float fog_start = 0.4F; ///< As a share of the range.
};

/// The player's settings, as far as a session needs them.
struct Options {
    View view;
    MovingOptions moving;
    ActingOptions acting;
    HudOptions hud;
    FormOptions forms;
    SoundOptions sound;
    TextOptions text;
    mesh::Options mesh;
    skyscape::Options sky;
    clouds::Options clouds;
    distant::Options distant;
    lights::Quality dynamic_lights = lights::Quality::fast;
    float wave_height = 1;
    /// Past this many blocks, the farthest out of range are dropped. Negative for no limit.
    int block_limit = 7500;
    std::filesystem::path texture_pack;
    /// Empty for none.
    std::filesystem::path media_cache;
    bool remote_media = true;
};

} // namespace welkin::game
