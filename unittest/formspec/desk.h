#pragma once

#include "content/inventory_action.h"
#include "content/item_table.h"
#include "formspec/form.h"
#include "text/fonts.h"

#include <utility>

namespace welkin::formspec {

/// A form in a window of 1000 x 1000, with a host that records what it is asked for.
class Desk : public Host, public content::InventoryAccess {
public:
    /// In a form that starts with `header`, a unit is this many pixels, and the form's corner is the window's.
    static constexpr float unit = 60;
    static constexpr const char* header = "formspec_version[7]size[10,10]position[0,0]anchor[0,0]";

    /// Puts `header` before the elements.
    void show(const std::string& elements, const std::string& name = "form") { show_whole(header + elements, name); }
    void show_whole(const std::string& text, const std::string& name = "form");
    /// Advances, and paints.
    paint::List frame(double seconds = 1);

    // At places in form units.
    void point(Pointer pointer);
    void move_to(glm::vec2 place) { point({.position = place}); }
    void click(glm::vec2 place, Pointer::Button button = Pointer::Button::left, int clicks = 1);
    void turn_wheel(glm::vec2 place, int notches);
    void tap(Key key, bool shift = false, bool control = false);
    void type(std::string_view text);
    /// What was sent since the last call.
    std::vector<Fields> take_sent() { return std::exchange(sent, {}); }

    text::Fonts& fonts() override { return fonts_; }
    std::string translate(std::string_view marked) override { return std::string(marked); }
    /// Each is 16 x 64, and the same for the same name.
    paint::Picture picture(const std::string& texture) override;
    paint::Picture picture_now(const std::string& texture) override { return picture(texture); }
    void paint_item(paint::List& list, const paint::Rect& area, const content::ItemStack& stack) override;
    void paint_model(paint::List&, const paint::Rect&, const ModelView& model) override { models.push_back(model); }
    std::optional<float> last_frame(const ModelView&) override { return 100; }
    content::InventoryAccess& inventories() override { return *this; }
    std::optional<std::string> node_metadata(std::string_view key) override;
    void send(const Fields& fields) override { sent.push_back(fields); }
    void play_sound(const std::string& name) override { sounds.push_back(name); }
    void offer_url(const std::string& url) override { urls.push_back(url); }

    const content::Inventory* find(const content::InventoryLocation& location) const override;
    void act(const content::InventoryAction& action) override;
    const content::ItemTable& items() const override { return item_table; }
    std::string_view player_name() const override { return "ann"; }

    Screen screen{.size = {1000, 1000}};
    std::string prepend;
    std::optional<glm::ivec3> node;
    std::map<std::string, std::string, std::less<>> metadata;
    content::ItemTable item_table;
    content::Inventory own_inventory;
    content::Inventory node_inventory;

    std::vector<Fields> sent;
    std::vector<std::string> sounds;
    std::vector<std::string> urls;
    /// As servers read them.
    std::vector<std::string> actions;
    // Of the last frame.
    std::vector<std::pair<paint::Rect, content::ItemStack>> painted_items;
    std::vector<ModelView> models;

private:
    text::Fonts fonts_;
    std::map<std::string, paint::Picture> pictures_;

public:
    Form form{*this};
};

/// The colour of the topmost plain shape at a pixel.
std::optional<paint::Color> color_at(const paint::List& list, glm::vec2 pixel);
/// The box around all that shows this picture. Empty if nothing does.
paint::Rect area_of(const paint::List& list, const paint::Picture& picture);

} // namespace welkin::formspec
