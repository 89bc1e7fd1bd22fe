#pragma once

#include "testserver/probe_server.h"
#include "testserver/test_window.h"

#include <SDL_scancode.h>

namespace welkin::test {

/// Plays a real game with the keyboard and the mouse alone. Each step lasts until the server confirms it, and throws if
/// it doesn't.
class Evening {
public:
    struct Slot {
        std::string list;
        std::size_t index;
        bool of_node = false;
    };

    /// `scene` is Lua for the server, which runs before the player joins. In all Lua, `p` is the player.
    Evening(const std::filesystem::path& game, const std::string& scene);

    /// Plays until the Lua expression holds on the server.
    void confirm(const std::string& condition);
    void confirm_carrying(const std::string& items) {
        confirm("p:get_inventory():contains_item('main', '" + items + "')");
    }
    std::string run(const std::string& lua);

    void look_at(glm::dvec3 place);
    /// In a straight line, until the server sees the player there or past it.
    void walk_to(glm::dvec2 place);
    void wield(const std::string& item);
    void dig(glm::ivec3 node);
    /// On the node below.
    void place(const std::string& item, glm::ivec3 node);

    void open_inventory();
    void open(glm::ivec3 node);
    void close_form();
    Slot slot_of(const std::string& item);
    void click(const Slot& slot, int button = SDL_BUTTON_LEFT);
    void shift_click(const Slot& slot);
    /// Puts one of the item into each slot of a list.
    void lay_out(const std::string& item, const std::string& list, const std::vector<std::size_t>& indices,
                 bool of_node = false);
    /// Takes the result of the grid into an empty slot.
    void take_craft(const std::string& item);
    void press_only_button();
    void say(const std::string& line);

    /// With WELKIN_PICTURES set to a folder, saves what the player sees there.
    void take_picture(const std::string& name);
    game::Play& play() { return window_->play(); }

private:
    void until(const std::string& what, const std::function<bool()>& condition);
    void point_at(glm::ivec3 node, glm::dvec3 offset);

    platform::ScratchFolder world_;
    std::optional<launcher::LocalServer> server_;
    std::optional<TestWindow> window_;
};

} // namespace welkin::test
