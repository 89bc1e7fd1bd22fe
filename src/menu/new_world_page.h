#pragma once

#include "launcher/games.h"
#include "menu/widgets.h"

namespace welkin::menu {

class NewWorldPage {
public:
    explicit NewWorldPage(std::vector<launcher::Game> games);

    /// Gives the world's folder once it is made, or an empty path if the player goes back.
    std::optional<std::filesystem::path> draw(Widgets& widgets);

private:
    /// True when Enter is pressed in one.
    bool draw_fields(Widgets& widgets);
    std::optional<std::filesystem::path> create();

    std::vector<launcher::Game> games_;
    std::vector<std::string> titles_;
    std::size_t game_ = 0;
    std::size_t mapgen_ = 0;
    std::string name_;
    std::string seed_;
    bool creative_ = false;
    bool damage_ = true;
    std::string problem_;
    bool wants_focus_ = true;
};

} // namespace welkin::menu
