#pragma once

#include "launcher/worlds.h"
#include "menu/destination.h"
#include "menu/new_world_page.h"

#include <future>

namespace welkin::settings {
class Store;
}

namespace welkin::menu {

/// The user's worlds, to play, import or add to.
class WorldsPage {
public:
    explicit WorldsPage(const settings::Store& store) : store_(store) {}

    /// Looks for worlds and games again.
    void open();
    std::optional<Destination> draw(Widgets& widgets);
    bool is_busy() const { return import_.valid(); }

private:
    /// What takes some reading, and so is known only of the chosen world.
    struct Details {
        std::optional<launcher::Game> game;
        /// Never empty, and never the stock client's player.
        std::vector<std::string> players;
        std::size_t player = 0;
        /// Which of them the world doesn't know yet.
        std::optional<std::size_t> new_player;
        bool creative = false;
        bool damage = true;
        bool has_stock_player = false;
        std::string warning;
    };

    void choose(std::size_t index);
    void choose(const std::filesystem::path& folder);
    bool draw_list(Widgets& widgets);
    bool draw_details(Widgets& widgets);
    void draw_modes(Widgets& widgets, const launcher::Game& game);
    bool draw_actions(Widgets& widgets);
    void finish_import();
    /// Starting it would leave the stock player's things behind, so the player has to say so.
    bool needs_decision() const { return details_.has_stock_player && details_.player == details_.new_player; }
    Destination destination() const;

    const settings::Store& store_;
    std::vector<launcher::World> worlds_;
    std::vector<launcher::Game> games_;
    std::size_t chosen_ = 0;
    Details details_;
    std::string no_server_;
    std::string problem_;
    bool wants_focus_ = false;
    std::optional<NewWorldPage> new_world_;
    std::future<std::filesystem::path> import_;
};

} // namespace welkin::menu
