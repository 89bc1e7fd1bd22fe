#pragma once

#include "formspec/input.h"
#include "paint/list.h"

#include <optional>

namespace welkin::text {
class Field;
}

namespace welkin::formspec {

class Form;
class Host;

/// How an element takes part in pointing and focus.
enum class Role : std::uint8_t {
    decoration, ///< The pointer passes through it.
    surface,    ///< It gets the pointer, but never the focus.
    // These take the focus. The later ones are preferred when a form opens.
    tabs,
    control,
    button,
    table,
    text,
};

/// Before formspec version 3, elements are drawn in this order and not in that of the text.
enum class Layer : std::uint8_t { background, box, normal, image, item, list, label, top };

/// Why a form was laid out anew.
enum class Renewal : std::uint8_t { same_text, new_text };

/// One thing in a form. It lays itself out once, when it is made. It may move afterwards, but keeps its size.
class Element {
public:
    struct Setup {
        Form& form;
        std::string name;
        paint::Rect rect;
    };

    Element(Setup setup, Role its_role, Layer its_layer = Layer::normal)
        : name(std::move(setup.name)), rect(setup.rect), role(its_role), layer(its_layer), form_(setup.form) {}
    virtual ~Element() = default;
    Element(const Element&) = delete;
    Element& operator=(const Element&) = delete;

    /// The list is clipped to the form or the scroll container. Not called if `bounds` are out of sight.
    virtual void paint(paint::List& list) = 0;
    /// All that it paints on.
    virtual paint::Rect bounds() const { return rect; }
    virtual void advance(double /*seconds*/) {}
    /// Whether the pointer is on it, at a place within `rect`. If not, it reaches what lies behind.
    virtual bool covers(glm::vec2 /*position*/) const { return true; }

    /// Gets what happens over it, and everything from a press that it used until the release. Returns whether it used
    /// the event; if not, scroll containers and companions get it.
    virtual bool point(const Pointer& /*pointer*/) { return false; }
    virtual Cursor cursor() const { return Cursor::arrow; }
    // While it has the focus.
    virtual bool press(const Keystroke& /*stroke*/) { return false; }
    virtual void release(Key /*key*/) {}
    virtual void type(std::string_view /*text*/) {}
    /// If so, a letter that is bound to the inventory doesn't close the form.
    virtual bool takes_letters() const { return false; }
    /// What typing edits, if anything.
    virtual text::Field* edited_text() { return nullptr; }
    /// It has lost the focus.
    virtual void blur() {}
    /// While the focused element has one, it gets every pointer event.
    virtual bool has_popup() const { return false; }
    /// Over all elements, unclipped.
    virtual void paint_popup(paint::List& /*list*/) {}

    /// Its field, if it has one in what the form is sending because of `cause`. That is null for a key or a closing.
    virtual std::optional<std::string> report(const Element* /*cause*/) { return std::nullopt; }
    /// Takes over what the player did to the element of the same class and name in the layout before.
    virtual void inherit(Element& /*earlier*/, Renewal /*renewal*/) {}
    /// How far it has moved the elements that it contains.
    virtual glm::vec2 scrolled() const { return {}; }
    /// Scrolls to an element that it contains.
    virtual void reveal(const Element& /*element*/) {}

    const std::string name;
    /// In the window. While the form is being built, it is relative to the form or the scroll container, so keep
    /// other places relative to `rect.min`.
    paint::Rect rect;
    Role role;
    Layer layer;
    /// Otherwise it may reach beyond the form and its scroll containers.
    bool is_clipped = true;
    /// From the style. Form::submit plays it.
    std::string sound;

    // The form's own records.
    Element* container = nullptr;
    paint::Rect relative_rect;
    paint::Rect clip;

protected:
    Form& form() const { return form_; }
    Host& host() const;
    bool is_focused() const;
    bool is_hovered() const;

private:
    Form& form_;
};

} // namespace welkin::formspec
