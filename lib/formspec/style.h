#pragma once

#include "formspec/syntax.h"
#include "formspec/texture.h"
#include "text/layout.h"

#include <array>

namespace welkin::formspec {

/// Properties such as `bgcolor`. One that is unset, empty or malformed reads as the fallback.
class Style {
public:
    /// Passes over a property that no element knows.
    void set(std::string_view property, std::string value);
    /// The other's properties win.
    void merge(const Style& other);

    bool has(std::string_view property) const { return !text(property).empty(); }
    std::string_view text(std::string_view property) const;
    bool flag(std::string_view property, bool fallback) const;
    paint::Color color(std::string_view property, paint::Color fallback) const;
    /// From `x` or `x,y`.
    glm::vec2 pair(std::string_view property, glm::vec2 fallback) const;
    /// As to_insets gives them, or zero.
    paint::Rect insets(std::string_view property) const;
    Texture texture(std::string_view property) const;
    /// From `font` and `font_size`.
    std::shared_ptr<const text::Font> font(text::Fonts& fonts) const;
    /// From `halign` or `valign`: 0 for the left or top, 0.5 for the centre, 1 for the right or bottom.
    float alignment(std::string_view property) const;

private:
    // Values are shared, as one rule may reach thousands of elements.
    using Value = std::shared_ptr<const std::string>;
    Value find(std::string_view property) const;
    void put(std::string_view property, const Value& value);

    std::vector<std::pair<std::string_view, Value>> values_;
};

/// An element's style in each of its states.
struct Styles {
    enum State : unsigned { normal = 0, focused = 1, hovered = 2, pressed = 4 };

    /// The normal style, under every rule that shares a state with these.
    Style in(unsigned states) const;

    std::array<Style, 8> by_states;
};

/// The `style[]` and `style_type[]` rules so far.
class StyleSheet {
public:
    /// Throws wire::FormatError.
    void add(const Tag& rule);
    /// `base_type` is one that `type` inherits from.
    Styles find(std::string_view type, std::string_view name, std::string_view base_type) const;

private:
    using Rules = std::map<std::string, Styles, std::less<>>;
    Rules by_type_;
    Rules by_name_;
};

} // namespace welkin::formspec
