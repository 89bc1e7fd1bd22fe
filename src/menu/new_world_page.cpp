#include "menu/new_world_page.h"

#include "launcher/installation.h"
#include "launcher/worlds.h"
#include "platform/files.h"
#include "settings/config_file.h"

#include <algorithm>
#include <utility>

namespace welkin::menu {
namespace {

constexpr float caption_width = 8;

} // namespace

NewWorldPage::NewWorldPage(std::vector<launcher::Game> games) : games_(std::move(games)) {
    // A developers' test bed is no first choice.
    std::stable_partition(games_.begin(), games_.end(),
                          [](const launcher::Game& game) { return launcher::id_of(game.folder) != "devtest"; });
    for (const launcher::Game& game : games_)
        titles_.push_back(game.title);
}

std::optional<std::filesystem::path> NewWorldPage::draw(Widgets& widgets) {
    widgets.heading("New world");
    widgets.gap();
    bool creates = false;
    if (!games_.empty())
        widgets.box("fields", {32, -2.5F}, [&] { creates = draw_fields(widgets); });
    else
        widgets.text("No game is installed. Unpack one in " + (platform::user_folder() / "games").string() + '.');

    widgets.leave(2.05F);
    if (!games_.empty()) {
        creates |= widgets.main_button("Create and play");
        widgets.beside();
    }
    if (widgets.button("Back") || widgets.take_escape())
        return std::filesystem::path();
    return creates ? create() : std::nullopt;
}

bool NewWorldPage::draw_fields(Widgets& widgets) {
    widgets.caption("Name", caption_width);
    if (std::exchange(wants_focus_, false))
        widgets.focus_next();
    bool entered = widgets.field("Name", name_);
    widgets.caption("Game", caption_width);
    if (widgets.choice("Game", game_, titles_))
        mapgen_ = 0;
    const launcher::Game& game = games_[game_];
    if (game.takes_seed) {
        widgets.caption("Seed", caption_width);
        entered |= widgets.field("Seed", seed_, "Random");
    }
    if (game.mapgens.size() > 1) {
        widgets.caption("Map generator", caption_width);
        widgets.choice("Map generator", mapgen_, game.mapgens);
    }
    if (!game.creative) {
        widgets.caption("", caption_width);
        widgets.checkbox("Creative mode", creative_);
    }
    if (!game.damage) {
        widgets.caption("", caption_width);
        widgets.checkbox("Damage", damage_);
    }
    widgets.gap();
    widgets.text(problem_, Tone::warning);
    widgets.text(game.description, Tone::faint);
    return entered;
}

std::optional<std::filesystem::path> NewWorldPage::create() {
    const launcher::Game& game = games_[game_];
    try {
        return launcher::create_world(game, {.name = std::string(settings::trimmed(name_)),
                                             .seed = game.takes_seed ? std::string(settings::trimmed(seed_)) : "",
                                             .mapgen = game.mapgens.empty() ? "" : game.mapgens[mapgen_],
                                             .creative = game.creative.value_or(creative_),
                                             .damage = game.damage.value_or(damage_)});
    } catch (const std::runtime_error& error) {
        problem_ = as_sentence(error.what());
        wants_focus_ = true;
        return std::nullopt;
    }
}

} // namespace welkin::menu
