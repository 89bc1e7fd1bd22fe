#include "menu/worlds_page.h"

#include "launcher/installation.h"
#include "launcher/mods.h"
#include "launcher/players.h"
#include "launcher/stock_settings.h"
#include "platform/workers.h"
#include "settings/store.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace welkin::menu {
namespace {

namespace fs = std::filesystem;

std::string age_of(fs::file_time_type time) {
    const auto days = std::chrono::floor<std::chrono::days>(fs::file_time_type::clock::now() - time).count();
    return days < 1 ? "today" : days == 1 ? "a day ago" : fmt::format("{} days ago", days);
}

std::string missing_mods(const fs::path& world, const fs::path& game) {
    std::vector<std::string> names;
    for (const auto& [name, folder] : launcher::mods_enabled_in(world, game))
        if (folder.empty())
            names.push_back(name);
    return names.empty() ? "" : fmt::format("It uses mods that are not installed: {}.", fmt::join(names, ", "));
}

} // namespace

void WorldsPage::open() {
    worlds_ = launcher::saved_worlds();
    games_ = launcher::installed_games();
    new_world_.reset();
    no_server_.clear();
    try {
        launcher::server_command();
    } catch (const std::runtime_error& error) {
        no_server_ = as_sentence(error.what());
    }
    choose(0);
    wants_focus_ = true;
}

void WorldsPage::choose(std::size_t index) {
    chosen_ = index;
    details_ = {};
    problem_.clear();
    if (index >= worlds_.size())
        return;
    try {
        const fs::path& world = worlds_[index].folder;
        std::vector<std::string>& players = details_.players = launcher::players_of(world);
        details_.has_stock_player = std::erase(players, launcher::stock_player) > 0;
        const std::string usual = launcher::default_player(players, store_.settings().name);
        details_.player = std::ranges::find(players, usual) - players.begin();
        if (details_.player == players.size()) {
            details_.new_player = details_.player;
            players.push_back(usual);
        }
        settings::Config users = launcher::users_game_settings(world).values();
        details_.creative =
            worlds_[index].creative.value_or(settings::parse_flag(users["creative_mode"]).value_or(false));
        details_.damage = worlds_[index].damage.value_or(settings::parse_flag(users["enable_damage"]).value_or(true));
        details_.game = launcher::read_game(launcher::game_of_world(world));
        details_.warning = missing_mods(world, details_.game->folder);
    } catch (const std::runtime_error& error) {
        details_.warning = as_sentence(error.what());
    }
}

void WorldsPage::choose(const fs::path& folder) {
    open();
    choose(std::ranges::find(worlds_, folder, &launcher::World::folder) - worlds_.begin());
}

Destination WorldsPage::destination() const {
    return {.world = worlds_[chosen_].folder, .account = {details_.players[details_.player]}};
}

std::optional<Destination> WorldsPage::draw(Widgets& widgets) {
    if (new_world_) {
        const std::optional<fs::path> world = new_world_->draw(widgets);
        if (!world)
            return std::nullopt;
        const bool is_made = !world->empty();
        is_made ? choose(*world) : open();
        return is_made && details_.game ? std::optional(destination()) : std::nullopt;
    }
    if (import_.valid() && platform::is_ready(import_))
        finish_import();

    bool plays = false;
    widgets.heading("Worlds");
    widgets.text(no_server_, Tone::warning);
    widgets.gap();
    widgets.box("choice", {-22, 0}, [&] {
        widgets.box("list", {0, -2.5F}, [&] { plays = draw_list(widgets); });
        if (worlds_.empty() && std::exchange(wants_focus_, false))
            widgets.focus_next();
        if (worlds_.empty() ? widgets.main_button("New world") : widgets.button("New world"))
            new_world_.emplace(games_);
    });
    widgets.beside(1.4F);
    widgets.box("details", {}, [&] { plays |= chosen_ < worlds_.size() && draw_details(widgets); });
    return plays && details_.game && !is_busy() ? std::optional(destination()) : std::nullopt;
}

bool WorldsPage::draw_list(Widgets& widgets) {
    if (worlds_.empty())
        widgets.text("There are no worlds yet.", Tone::faint);
    bool opened = false;
    for (std::size_t index = 0; index < worlds_.size(); ++index) {
        const launcher::World& world = worlds_[index];
        const auto game = std::ranges::find(games_, launcher::id_of(world.game_id),
                                            [](const launcher::Game& each) { return launcher::id_of(each.folder); });
        if (index == chosen_ && std::exchange(wants_focus_, false))
            widgets.focus_next();
        const Widgets::Pick pick =
            widgets.row(static_cast<int>(index), world.name, game == games_.end() ? world.game_id : game->title,
                        age_of(world.last_played), index == chosen_);
        if (pick != Widgets::Pick::none && index != chosen_)
            choose(index);
        opened |= pick == Widgets::Pick::opened;
    }
    return opened && !needs_decision();
}

bool WorldsPage::draw_details(Widgets& widgets) {
    widgets.heading(worlds_[chosen_].name);
    widgets.text(worlds_[chosen_].folder.native(), Tone::faint);
    widgets.text(details_.warning, Tone::warning);
    if (!details_.game)
        return false;
    widgets.gap();
    draw_modes(widgets, *details_.game);
    if (details_.players.size() > 1) {
        widgets.caption("Play as", 5);
        widgets.choice("Play as", details_.player, details_.players);
    }
    widgets.text(problem_, Tone::warning);
    return draw_actions(widgets);
}

void WorldsPage::draw_modes(Widgets& widgets, const launcher::Game& game) {
    launcher::World& world = worlds_[chosen_];
    bool creative = details_.creative;
    bool damage = details_.damage;
    bool changed = !game.creative && widgets.checkbox("Creative mode", creative);
    changed |= !game.damage && widgets.checkbox("Damage", damage);
    if (!changed)
        return;
    try {
        launcher::set_world_modes(world.folder, creative, damage);
        world.creative = details_.creative = creative;
        world.damage = details_.damage = damage;
    } catch (const std::runtime_error& error) {
        problem_ = as_sentence(error.what());
    }
}

bool WorldsPage::draw_actions(Widgets& widgets) {
    if (is_busy()) {
        widgets.text("Copying the world...");
        return false;
    }
    const std::string& name = details_.players[details_.player];
    if (details_.has_stock_player) {
        widgets.gap();
        widgets.text(
            fmt::format("Only the stock client can play as this world's \"singleplayer\". In a copy, \"{}\" gets "
                        "that inventory and position, but not what mods keep under the old name, such as "
                        "locked chests.",
                        name),
            needs_decision() ? Tone::plain : Tone::faint);
    }
    widgets.leave(2.05F);
    const bool plays = !needs_decision() && widgets.main_button("Play");
    if (!details_.has_stock_player)
        return plays;
    if (!needs_decision())
        widgets.beside();
    if (needs_decision() ? widgets.main_button("Import a copy") : widgets.button("Import a copy"))
        import_ = std::async(std::launch::async, launcher::import_stock_player, worlds_[chosen_].folder, name);
    if (!needs_decision())
        return plays;
    widgets.beside();
    return widgets.button("Start empty-handed");
}

void WorldsPage::finish_import() {
    try {
        choose(import_.get());
    } catch (const std::runtime_error& error) {
        problem_ = as_sentence(error.what());
    }
}

} // namespace welkin::menu
