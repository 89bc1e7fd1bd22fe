#pragma once

#include "settings/fields.h"

namespace welkin::game {
struct Options;
struct MovingOptions;
struct ActingOptions;
struct HudOptions;
struct FormOptions;
struct SoundOptions;
struct TextOptions;
} // namespace welkin::game

namespace welkin::settings {

struct Settings;
struct Keymap;

void describe_general(Fields& fields, Settings& settings);
void describe_keys(Fields& fields, Keymap& keymap);
void describe_graphics(Fields& fields, game::Options& game);
void describe_moving(Fields& fields, game::MovingOptions& options);
void describe_acting(Fields& fields, game::ActingOptions& options);
void describe_hud(Fields& fields, game::HudOptions& options);
void describe_forms(Fields& fields, game::FormOptions& options);
void describe_sound(Fields& fields, game::SoundOptions& sound);
void describe_text(Fields& fields, game::TextOptions& options);

void describe_all(Fields& fields, Settings& settings);

} // namespace welkin::settings
