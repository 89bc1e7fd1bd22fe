#pragma once

#include "formspec/companion.h"
#include "formspec/host.h"
#include "formspec/page.h"

#include <typeindex>

namespace welkin::formspec {

struct Preferences {
    double tooltip_delay = 0.4; ///< In seconds.
    bool tooltip_has_item_name = false;
    bool smooth_scrolling = true;
};

/// An open form. It takes the player's input, paints itself, and sends fields through its host.
class Form {
public:
    /// The host must outlive it.
    explicit Form(Host& host) : host_(host) {}
    Form(const Form&) = delete;
    Form& operator=(const Form&) = delete;

    /// Lays it out, unless both are as before. If it is the same form, what the player did to it stays.
    void show(const Source& source, const Screen& screen);
    /// For when fonts, translations or pictures have changed.
    void refresh();
    void advance(double seconds);
    void paint(paint::List& list);

    void point(const Pointer& pointer);
    void press(const Keystroke& stroke);
    void release(Key key);
    /// For an element that is searched by typing. Text fields are edited through `edited_text`.
    void type(std::string_view text);
    /// Of the focused element. Null if it has none.
    text::Field* edited_text() const { return focused_ ? focused_->edited_text() : nullptr; }
    Cursor cursor() const { return hovered_ ? hovered_->cursor() : Cursor::arrow; }
    /// As the Escape key does. The form may refuse.
    void cancel();
    bool is_closed() const { return is_closed_; }

    enum class Closing : std::uint8_t { no, if_allowed, yes };
    /// Sends what the elements report, and `extra`.
    void submit(const Element* cause, Closing closing = Closing::no, Fields extra = {});
    /// Made when it is first asked for, with this form as its argument, and kept until the form closes.
    template <typename Kind>
    Kind& companion() {
        std::unique_ptr<Companion>& found = companions_[typeid(Kind)];
        if (!found)
            found = std::make_unique<Kind>(*this);
        return static_cast<Kind&>(*found);
    }
    /// Shows untranslated text beside the pointer, for this frame. Call it while painting.
    void show_tip(std::string_view marked);
    /// Translated, with its escapes read.
    text::Rich rich(std::string_view marked) const;
    /// Puts each element where its scroll containers have it now.
    void arrange();
    void focus(Element* element);

    Host& host() const { return host_; }
    const Source& source() const { return source_; }
    const Screen& screen() const { return screen_; }
    const Page& page() const { return page_; }
    /// The first with this name, or null.
    Element* find(std::string_view name) const;
    /// The topmost one that is no decoration, or null.
    Element* element_at(glm::vec2 position) const;
    Element* focused() const { return focused_; }
    Element* hovered() const { return hovered_; }
    glm::vec2 pointer() const { return pointer_; }
    /// In seconds, since it opened.
    double time() const { return time_; }

    Preferences preferences;

private:
    void lay_out(bool is_same_form, Renewal renewal);
    void inherit(Page& earlier, Renewal renewal);
    Element* first_focus() const;
    void move_focus(bool backwards);
    void hover();
    bool offer_to_elements(const Pointer& pointer);
    void follow_click_outside(const Pointer& pointer, bool was_used);
    Tip* tip_at_pointer();

    Host& host_;
    Source source_;
    Screen screen_;
    // Declared before the page, as elements may refer to them until they are destroyed.
    std::map<std::type_index, std::unique_ptr<Companion>> companions_;
    Page page_;
    bool is_laid_out_ = false;
    bool is_closed_ = false;
    double time_ = 0;

    Element* focused_ = nullptr;
    /// Since the Tab key was used, and until the mouse is.
    bool outlines_focus_ = false;
    Element* hovered_ = nullptr;
    double hovered_since_ = 0;
    Element* grabbed_ = nullptr;
    Pointer::Button grabbing_button_ = Pointer::Button::none;
    glm::vec2 pointer_{-1, -1};
    struct Click {
        glm::vec2 position;
        double time;
    };
    std::optional<Click> click_outside_;

    std::optional<TextTip> passing_tip_;
    bool shows_passing_tip_ = false;
};

} // namespace welkin::formspec
