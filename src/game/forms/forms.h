#pragma once

#include "formspec/source.h"
#include "game/venue.h"
#include "net/messages.h"
#include "net/requests/forms.h"

namespace welkin::game {

class Inventories;

/// Which form is open, and where its fields go. One is open at a time.
class Forms {
public:
    Forms(Venue& venue, Inventories& inventories) : venue_(venue), inventories_(inventories) {}

    void handle(const net::message::ShownForm& form);
    void handle(const net::message::InventoryForm& form);
    void handle(const net::message::FormPrepend& prepend) { shown_.prepend = prepend.text; }
    void handle(const net::message::DeathScreen&);

    /// Does nothing if the server has given the player no inventory form.
    void open_inventory();
    /// False if the node has no form.
    bool open_node(glm::ivec3 node);

    /// Null if none is open. A node's form follows its metadata, and closes with it.
    const formspec::Source* shown();
    /// Changes when a form closes, even if another has opened since.
    unsigned closings() const { return closings_; }
    /// For the open form. The field `quit` closes it.
    void send(const formspec::Fields& fields);

private:
    enum class Origin : std::uint8_t { none, server, inventory, node, death };

    void open(Origin origin, std::string name, std::string text, std::optional<glm::ivec3> node = {});
    void close();
    std::string_view form_of(glm::ivec3 node) const;

    Venue& venue_;
    Inventories& inventories_;
    Origin origin_ = Origin::none;
    formspec::Source shown_;
    unsigned closings_ = 0;
    std::string inventory_form_;
    /// An old server has said that the player is dead.
    bool awaits_respawn_ = false;
};

} // namespace welkin::game
