#include "evening.h"

#include "formspec/elements/list.h"
#include "formspec/form.h"
#include "game/acting/actions.h"
#include "game/avatar/avatar.h"
#include "game/inventories/inventories.h"
#include "ui/screen.h"

#include "support/files.h"

#include <fmt/core.h>

#include <cmath>
#include <numbers>

namespace welkin::test {
namespace {

std::string name_at(glm::ivec3 node) {
    return fmt::format("core.get_node(vector.new({}, {}, {})).name", node.x, node.y, node.z);
}

std::optional<glm::ivec2> middle_of(const formspec::Form* form, const Evening::Slot& slot) {
    if (!form)
        return std::nullopt;
    for (const auto& element : form->page().elements) {
        const auto* list = dynamic_cast<const formspec::List*>(element.get());
        if (!list || !list->slots.address || list->slots.address->name != slot.list ||
            (list->slots.address->inventory.kind == content::InventoryLocation::Kind::node) != slot.of_node)
            continue;
        const auto& [address, first, count, size, pitch] = list->slots;
        if (const int place = static_cast<int>(slot.index - first); place >= 0 && place < count.x * count.y)
            return list->rect.min + pitch * glm::vec2(place % count.x, place / count.x) + size / 2.0F;
    }
    return std::nullopt;
}

} // namespace

Evening::Evening(const std::filesystem::path& game, const std::string& scene) {
    std::filesystem::create_directories(world_ / "worldmods");
    std::filesystem::copy(unittest_folder() / "session/game/mods/probe", world_ / "worldmods/probe",
                          std::filesystem::copy_options::recursive);
    server_.emplace(launcher::LocalGame{world_.path(),
                                        game,
                                        "owner",
                                        {{"mg_name", "singlenode"},
                                         {"time_speed", "0"},
                                         {"dedicated_server_step", "0.03"},
                                         {"static_spawnpoint", "0,1,0"},
                                         {"enable_damage", "true"},
                                         {"mobs_spawn", "false"}}});
    run(scene);
    window_.emplace(server_->port(), net::Account{"ann"}, small_settings({960, 600}));
    until("land", [this] { return play().avatar().player().on_ground() && play().settled(); });
}

std::string Evening::run(const std::string& lua) {
    return run_in_world(world_.path(), "p = player('ann') " + lua, [this] { return server_->is_listening(); });
}

void Evening::until(const std::string& what, const std::function<bool()>& condition) {
    if (window_->until(condition))
        return;
    take_picture("failure");
    throw std::runtime_error("this never came about: " + what);
}

void Evening::confirm(const std::string& condition) {
    until(condition, [&] { return run("return " + condition) == "true"; });
}

void Evening::look_at(glm::dvec3 place) {
    const game::Player& player = play().avatar().player();
    until("a turn of the head", [&] {
        const glm::dvec3 way = place - play().avatar().head();
        const double right = std::remainder(player.yaw - std::atan2(-way.x, way.z), 2 * std::numbers::pi);
        const double down = -std::atan2(way.y, std::hypot(way.x, way.z)) - player.pitch;
        const glm::ivec2 pixels(glm::dvec2(right, down) * (180 / std::numbers::pi / 0.3));
        hands::look(pixels);
        return pixels == glm::ivec2(0);
    });
}

void Evening::walk_to(glm::dvec2 place) {
    const game::Player& player = play().avatar().player();
    const glm::dvec2 way = glm::normalize(place - glm::dvec2(player.position.x, player.position.z));
    look_at(play().avatar().head() + 10.0 * glm::dvec3(way.x, 0, way.y));
    hands::hold(SDL_SCANCODE_W);
    until("a walk", [&] { return glm::dot(glm::dvec2(player.position.x, player.position.z) - place, way) > -0.3; });
    hands::release(SDL_SCANCODE_W);
    confirm(fmt::format("(p:get_pos() - vector.new({}, 0, {})):dot(vector.new({}, 0, {})) > -0.35", place.x, place.y,
                        way.x, way.y));
    until("a halt",
          [&] { return std::hypot(player.velocity.x, player.velocity.z) < 0.01 || play().avatar().is_dead(); });
}

Evening::Slot Evening::slot_of(const std::string& item) {
    Slot slot{"main"};
    until("a slot with " + item, [&] {
        const content::Inventory& own = play().inventories().own();
        for (slot.index = 0; slot.index < own.size("main"); ++slot.index)
            if (own.at("main", slot.index).name == item)
                return true;
        return false;
    });
    return slot;
}

void Evening::wield(const std::string& item) {
    hands::tap(static_cast<SDL_Scancode>(SDL_SCANCODE_1 + slot_of(item).index));
    confirm("p:get_wielded_item():get_name() == '" + item + "'");
}

void Evening::point_at(glm::ivec3 node, glm::dvec3 offset) {
    look_at(glm::dvec3(node) + offset);
    until("a node under the crosshair", [&] {
        const auto* pointed = play().actions().target().node();
        return pointed && pointed->under == node;
    });
}

void Evening::dig(glm::ivec3 node) {
    point_at(node, {0, 0, -0.45});
    hands::hold_button();
    until("a dug node", [&] {
        const auto* pointed = play().actions().target().node();
        return !pointed || pointed->under != node;
    });
    hands::release_button();
    confirm(name_at(node) + " == 'air'");
}

void Evening::place(const std::string& item, glm::ivec3 node) {
    wield(item);
    point_at(node - glm::ivec3(0, 1, 0), {0, 0.5, 0});
    hands::hold_button(SDL_BUTTON_RIGHT);
    hands::release_button(SDL_BUTTON_RIGHT);
    confirm(name_at(node) + ":find('" + item + "', 1, true) == 1");
}

void Evening::open_inventory() {
    hands::tap(SDL_SCANCODE_I);
    until("the inventory", [this] { return window_->screen().form(); });
}

void Evening::open(glm::ivec3 node) {
    point_at(node, {});
    hands::hold_button(SDL_BUTTON_RIGHT);
    hands::release_button(SDL_BUTTON_RIGHT);
    until("a node's form", [this] { return window_->screen().form(); });
}

void Evening::close_form() {
    hands::tap(SDL_SCANCODE_ESCAPE);
    until("the end of a form", [this] { return !window_->screen().form(); });
}

void Evening::click(const Slot& slot, int button) {
    std::optional<glm::ivec2> place;
    until("a slot of " + slot.list, [&] { return (place = middle_of(window_->screen().form(), slot)).has_value(); });
    hands::click(*place, button);
    window_->step();
}

void Evening::shift_click(const Slot& slot) {
    hands::hold(SDL_SCANCODE_LSHIFT);
    click(slot);
    hands::release(SDL_SCANCODE_LSHIFT);
}

void Evening::lay_out(const std::string& item, const std::string& list, const std::vector<std::size_t>& indices,
                      bool of_node) {
    const Slot source = slot_of(item);
    const bool has_more = play().inventories().own().at("main", source.index).count > std::ssize(indices);
    click(source);
    for (const std::size_t index : indices)
        click({list, index, of_node}, SDL_BUTTON_RIGHT);
    if (has_more)
        click(source);
}

void Evening::take_craft(const std::string& item) {
    until("a preview of " + item, [&] { return play().inventories().own().at("craftpreview", 0).name == item; });
    shift_click({"craftpreview", 0});
    confirm("p:get_inventory():is_empty('craft') and p:get_inventory():is_empty('craftresult')");
    confirm_carrying(item);
}

void Evening::press_only_button() {
    const formspec::Element* button = nullptr;
    until("a button", [&] {
        if (const formspec::Form* form = window_->screen().form())
            for (const auto& element : form->page().elements)
                if (element->role == formspec::Role::button)
                    button = element.get();
        return button;
    });
    hands::click(button->rect.center());
}

void Evening::say(const std::string& line) {
    hands::tap(SDL_SCANCODE_T);
    until("the chat", [this] { return window_->screen().is_modal(); });
    hands::type(line);
    hands::tap(SDL_SCANCODE_RETURN);
}

void Evening::take_picture(const std::string& name) {
    const char* folder = std::getenv("WELKIN_PICTURES");
    if (!folder)
        return;
    window_->until([this] { return !window_->screen().busy(); });
    window_->step();
    platform::write_file(std::filesystem::path(folder) / (name + ".png"), media::encode_png(window_->picture()));
}

} // namespace welkin::test
