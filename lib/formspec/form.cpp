#include "formspec/form.h"

#include "formspec/builder.h"
#include "text/field.h"

#include <utility>

namespace welkin::formspec {

Host& Element::host() const {
    return form_.host();
}

bool Element::is_focused() const {
    return form_.focused() == this;
}

bool Element::is_hovered() const {
    return form_.hovered() == this;
}

void Form::show(const Source& source, const Screen& screen) {
    if (is_laid_out_ && source == source_ && screen == screen_)
        return;
    const bool is_same_form = is_laid_out_ && source.name == source_.name && source.node == source_.node;
    const Renewal renewal = is_same_form && source.text == source_.text ? Renewal::same_text : Renewal::new_text;
    source_ = source;
    screen_ = screen;
    lay_out(is_same_form, renewal);
}

void Form::refresh() {
    if (is_laid_out_)
        lay_out(true, Renewal::same_text);
}

void Form::lay_out(bool is_same_form, Renewal renewal) {
    for (const auto& [type, companion] : companions_)
        companion->begin_layout();
    Page earlier = std::exchange(page_, {});
    Builder(*this, page_).build();
    is_laid_out_ = true;
    passing_tip_.reset();

    if (is_same_form)
        inherit(earlier, renewal);
    else
        focused_ = hovered_ = grabbed_ = nullptr;
    if (page_.focus && renewal == Renewal::new_text && (page_.focus->is_forced || !is_same_form)) {
        Element* wished = find(page_.focus->name);
        focus(wished && wished->role > Role::tabs ? wished : nullptr);
    }
    if (!focused_ || focused_->role == Role::tabs)
        focus(first_focus());
    arrange();
}

void Form::inherit(Page& earlier, Renewal renewal) {
    // Those of one class and name are paired in order.
    using Identity = std::pair<std::type_index, std::string_view>;
    const auto identity = [](const Element& element) { return Identity(typeid(element), element.name); };
    std::multimap<Identity, Element*> unpaired;
    for (const auto& element : earlier.elements)
        unpaired.emplace(identity(*element), element.get());

    const Element* was_focused = std::exchange(focused_, nullptr);
    const Element* was_hovered = std::exchange(hovered_, nullptr);
    const Element* was_grabbed = std::exchange(grabbed_, nullptr);
    for (const auto& element : page_.elements) {
        const auto found = unpaired.lower_bound(identity(*element));
        if (found == unpaired.end() || found->first != identity(*element))
            continue;
        Element* before = unpaired.extract(found).mapped();
        element->inherit(*before, renewal);
        focused_ = before == was_focused ? element.get() : focused_;
        hovered_ = before == was_hovered ? element.get() : hovered_;
        grabbed_ = before == was_grabbed ? element.get() : grabbed_;
    }
}

/// The first empty text field, or else the first text field, the first table or the last button.
Element* Form::first_focus() const {
    const auto claim = [](Element& element) {
        const text::Field* field = element.edited_text();
        return std::pair(element.role, field && field->text().empty());
    };
    Element* best = nullptr;
    for (const auto& element : page_.elements) {
        if (element->container || element->role < Role::button)
            continue;
        if (!best || claim(*element) > claim(*best) || (element->role == Role::button && best->role == Role::button))
            best = element.get();
    }
    return best;
}

void Form::arrange() {
    const paint::Rect window{{}, screen_.size};
    for (const auto& element : page_.elements) {
        const Element* container = element->container;
        element->rect =
            element->relative_rect.moved(container ? container->rect.min + container->scrolled() : page_.rect.min);
        if (!element->is_clipped)
            element->clip = window;
        else
            element->clip = container ? container->rect.within(container->clip) : page_.rect.within(window);
    }
    hover();
}

void Form::advance(double seconds) {
    time_ += seconds;
    for (const auto& element : page_.elements)
        element->advance(seconds);
    for (const auto& [type, companion] : companions_)
        companion->advance(seconds);
}

void Form::submit(const Element* cause, Closing closing, Fields extra) {
    if (is_closed_)
        return;
    if (cause && !cause->sound.empty())
        host_.play_sound(cause->sound);
    is_closed_ = closing == Closing::yes || (closing == Closing::if_allowed && page_.may_close);
    if (closing != Closing::no)
        extra[is_closed_ ? "quit" : "try_quit"] = "true";
    for (const auto& element : page_.elements)
        if (std::optional<std::string> value = element->report(cause))
            extra[element->name] = std::move(*value);
    host_.send(extra);
}

void Form::cancel() {
    if (!page_.may_close)
        submit(nullptr, Closing::if_allowed);
    else if (!std::exchange(is_closed_, true))
        host_.send({{"quit", "true"}});
}

text::Rich Form::rich(std::string_view marked) const {
    return text::parse_escapes(host_.translate(marked));
}

Element* Form::find(std::string_view name) const {
    for (const auto& element : page_.elements)
        if (element->name == name)
            return element.get();
    return nullptr;
}

} // namespace welkin::formspec
