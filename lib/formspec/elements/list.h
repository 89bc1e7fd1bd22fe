#pragma once

#include "content/inventory_cursor.h"
#include "formspec/companion.h"
#include "formspec/element.h"

namespace welkin::formspec {

class List;

/// What a form's inventory lists share: their colours, and the stack at the pointer.
class ListGroup : public Companion {
public:
    struct Colors {
        paint::Color slot{128, 128, 128, 255};
        paint::Color hovered{192, 192, 192, 255};
        std::optional<paint::Color> border;
    };

    explicit ListGroup(Form& form);

    void begin_layout() override;
    void advance(double /*seconds*/) override { cursor.refresh(); }
    bool point(const Pointer& pointer) override;
    void paint(paint::List& list) override;

    content::InventoryCursor cursor;
    std::vector<const List*> lists;
    Colors colors;

private:
    Form& form_;
};

/// Rows of slots that show part of an inventory's list.
class List : public Element {
public:
    struct Slots {
        /// Nothing if it is of an inventory that no server would send.
        std::optional<content::ListAddress> address;
        std::size_t first = 0;
        glm::ivec2 count{};
        glm::vec2 size{};
        glm::vec2 pitch{};
    };

    List(Setup setup, Slots its_slots, ListGroup& group)
        : Element(std::move(setup), Role::surface, Layer::list), slots(std::move(its_slots)), group_(group) {}

    void paint(paint::List& list) override;
    bool covers(glm::vec2 position) const override { return slot_at(position).has_value(); }
    std::optional<content::SlotAddress> slot_at(glm::vec2 position) const;

    const Slots slots;

private:
    glm::ivec2 cell_at(glm::vec2 position) const;
    paint::Rect area_of(glm::ivec2 cell) const;
    std::size_t index_of(glm::ivec2 cell) const;

    ListGroup& group_;
};

} // namespace welkin::formspec
