#pragma once

namespace welkin::game {

struct SoundOptions {
    float volume = 0.8F;
    float unfocused_share = 0.3F; ///< Of the volume, while another window has the keyboard.
    bool muted = false;
};

} // namespace welkin::game
