#include "formspec/style.h"

#include "media/ascii.h"
#include "media/color_string.h"
#include "text/fonts.h"
#include "wire/format_error.h"

#include <cmath>

namespace welkin::formspec {
namespace {

constexpr std::string_view properties[] = {
    "alpha",  "bgcolor", "bgimg",          "bgimg_middle", "border",  "bordercolors", "borderwidths",
    "colors", "fgimg",   "content_offset", "fgimg_middle", "font",    "font_size",    "halign",
    "noclip", "padding", "size",           "sound",        "spacing", "textcolor",    "valign"};
// Each element reads its values anew.
constexpr std::size_t max_texture_bytes = 64 << 10;
constexpr std::size_t max_value_bytes = 256;

/// Nothing if one of the `+`-separated names is unknown.
std::optional<unsigned> read_states(std::string_view names) {
    unsigned states = Styles::normal;
    for (const std::string_view name : split(names, '+')) {
        if (name == "focused")
            states |= Styles::focused;
        else if (name == "hovered")
            states |= Styles::hovered;
        else if (name == "pressed")
            states |= Styles::pressed;
        else if (name != "default")
            return std::nullopt;
    }
    return states;
}

/// Old forms write `bgimg_pressed` for `bgimg` in the pressed state.
Styles::State take_state_suffix(std::string& property) {
    const std::size_t underscore = property.rfind('_');
    if (!property.ends_with("_hovered") && !property.ends_with("_pressed"))
        return Styles::normal;
    const Styles::State state = property.ends_with("_hovered") ? Styles::hovered : Styles::pressed;
    property.resize(underscore);
    return state;
}

} // namespace

void Style::set(std::string_view property, std::string value) {
    const auto* known = std::find(std::begin(properties), std::end(properties), property);
    if (known != std::end(properties) &&
        value.size() <= (property.ends_with("img") ? max_texture_bytes : max_value_bytes))
        put(*known, std::make_shared<const std::string>(std::move(value)));
}

void Style::put(std::string_view property, const Value& value) {
    for (auto& [name, old] : values_) {
        if (name == property) {
            old = value;
            return;
        }
    }
    values_.emplace_back(property, value);
}

Style::Value Style::find(std::string_view property) const {
    for (const auto& [name, value] : values_)
        if (name == property)
            return value;
    return nullptr;
}

void Style::merge(const Style& other) {
    for (const auto& [name, value] : other.values_)
        put(name, value);
}

std::string_view Style::text(std::string_view property) const {
    const Value value = find(property);
    return value ? *value : std::string_view();
}

bool Style::flag(std::string_view property, bool fallback) const {
    return has(property) ? is_yes(text(property)) : fallback;
}

paint::Color Style::color(std::string_view property, paint::Color fallback) const {
    return has(property) ? media::parse_color_string(text(property)).value_or(fallback) : fallback;
}

glm::vec2 Style::pair(std::string_view property, glm::vec2 fallback) const {
    const std::vector<std::string_view> parts = split(text(property), ',');
    return has(property) && parts.size() <= 2 ? glm::vec2(to_float(parts.front()), to_float(parts.back())) : fallback;
}

paint::Rect Style::insets(std::string_view property) const {
    return has(property) ? to_insets(text(property)).value_or(paint::Rect{}) : paint::Rect{};
}

Texture Style::texture(std::string_view property) const {
    return Texture(find(property));
}

std::shared_ptr<const text::Font> Style::font(text::Fonts& fonts) const {
    text::FontSpec spec;
    for (const std::string_view word : split(text("font"), ',')) {
        if (word == "mono" || word == "normal")
            spec.mono = word == "mono";
        spec.bold |= word == "bold";
        spec.italic |= word == "italic";
    }
    if (const std::string_view size = text("font_size"); !size.empty()) {
        const auto usual = static_cast<float>(fonts.default_size(spec.mono));
        const bool is_offset = size[0] == '+' || size[0] == '-';
        const float points =
            size[0] == '*' ? usual * to_float(size.substr(1)) : std::trunc(to_float(size)) + (is_offset ? usual : 0);
        spec.size = static_cast<int>(std::clamp(points, 1.0F, 999.0F));
    }
    return fonts.font(spec);
}

float Style::alignment(std::string_view property) const {
    const std::string_view word = text(property);
    if (word == "center")
        return 0.5F;
    return word == (property == "halign" ? "right" : "bottom") ? 1 : 0;
}

Style Styles::in(unsigned states) const {
    Style style = by_states[normal];
    for (unsigned rule = 1; rule <= states; ++rule)
        if ((rule & states) != 0)
            style.merge(by_states[rule]);
    return style;
}

void StyleSheet::add(const Tag& rule) {
    Styles given;
    for (std::size_t index = 1; index < rule.size(); ++index) {
        const std::size_t equals = rule[index].find('=');
        if (equals == std::string_view::npos)
            throw wire::FormatError("a property has no value");
        std::string property = media::lowercase(trim(rule[index].substr(0, equals)));
        const Styles::State state = take_state_suffix(property);
        given.by_states[state].set(property, std::string(trim(unescape(rule[index].substr(equals + 1)))));
    }

    for (std::string_view selector : split(rule[0], ',')) {
        selector = trim(selector);
        const std::size_t colon = selector.find(':');
        const std::optional<unsigned> states =
            colon == std::string_view::npos ? Styles::normal : read_states(selector.substr(colon + 1));
        if (!states)
            continue;
        Styles& styles = (rule.type == "style_type" ? by_type_ : by_name_)[std::string(selector.substr(0, colon))];
        styles.by_states[*states].merge(given.by_states[Styles::normal]);
        for (const Styles::State state : {Styles::hovered, Styles::pressed})
            styles.by_states[state].merge(given.by_states[state]);
    }
}

Styles StyleSheet::find(std::string_view type, std::string_view name, std::string_view base_type) const {
    Styles styles;
    const auto apply = [&](const Rules& rules, std::string_view selector) {
        if (const auto found = rules.find(selector); found != rules.end())
            for (std::size_t states = 0; states < styles.by_states.size(); ++states)
                styles.by_states[states].merge(found->second.by_states[states]);
    };
    apply(by_type_, "*");
    apply(by_name_, "*");
    if (!base_type.empty())
        apply(by_type_, base_type);
    apply(by_type_, type);
    apply(by_name_, name);
    return styles;
}

} // namespace welkin::formspec
