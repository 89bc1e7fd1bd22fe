#include "game/forms/forms.h"

#include "game/inventories/inventories.h"

#include <utility>

namespace welkin::game {
namespace {

constexpr const char* death_screen = "formspec_version[6]size[7,3.5]"
                                     "style_type[label;halign=center;valign=center;font_size=*1.5]"
                                     "label[0,0.5;7,1;You died]"
                                     "button_exit[2,2;3,0.9;respawn;Respawn]";

} // namespace

void Forms::handle(const net::message::ShownForm& form) {
    if (!form.text.empty())
        open(Origin::server, form.name, form.text);
    else if (form.name.empty() || form.name == shown_.name)
        close();
}

void Forms::handle(const net::message::InventoryForm& form) {
    inventory_form_ = form.text;
    if (origin_ == Origin::inventory)
        open_inventory();
}

void Forms::handle(const net::message::DeathScreen&) {
    awaits_respawn_ = true;
    close();
}

void Forms::open_inventory() {
    if (!inventory_form_.empty())
        open(Origin::inventory, {}, inventory_form_);
    else if (origin_ == Origin::inventory)
        close();
}

bool Forms::open_node(glm::ivec3 node) {
    const std::string_view text = form_of(node);
    if (!text.empty())
        open(Origin::node, {}, std::string(text), node);
    return !text.empty();
}

const formspec::Source* Forms::shown() {
    if (shown_.node) {
        const std::string_view text = form_of(*shown_.node);
        if (text.empty())
            close();
        else if (text != shown_.text)
            shown_.text = text;
    }
    // It comes back after any other form, as nothing else lets the player live again.
    if (origin_ == Origin::none && awaits_respawn_)
        open(Origin::death, {}, death_screen);
    return origin_ == Origin::none ? nullptr : &shown_;
}

void Forms::send(const formspec::Fields& fields) {
    const bool quits = fields.contains("quit");
    if (shown_.node) {
        venue_.transport.send(net::request::node_fields(*shown_.node, fields));
    } else if (origin_ == Origin::server || origin_ == Origin::inventory) {
        venue_.transport.send(net::request::form_fields(shown_.name, fields));
    } else if (origin_ == Origin::death && quits) {
        venue_.transport.send(net::request::respawn());
        awaits_respawn_ = false;
    }
    if (quits)
        close();
}

void Forms::open(Origin origin, std::string name, std::string text, std::optional<glm::ivec3> node) {
    origin_ = origin;
    shown_ = {std::move(name), std::move(text), std::move(shown_.prepend), node};
}

void Forms::close() {
    open(Origin::none, {}, {});
    ++closings_;
}

std::string_view Forms::form_of(glm::ivec3 node) const {
    const world::NodeMetadata* metadata = inventories_.metadata(node);
    return metadata ? metadata->field("formspec") : std::string_view();
}

} // namespace welkin::game
