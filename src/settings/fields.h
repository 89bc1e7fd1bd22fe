#pragma once

#include "settings/key_binding.h"

#include <string>
#include <type_traits>

namespace welkin::settings {

/// Visits settings, each with its name and the values that it may take: to read them, or to show them.
class Fields {
public:
    struct Name {
        /// With no label, the menu leaves the setting out.
        Name(const char* in_file, std::string_view in_menu = {}) : key(in_file), label(in_menu) {}
        std::string_view key;
        std::string_view label;
    };
    struct Range {
        double least;
        double most;
        bool whole;
    };
    using Words = std::initializer_list<const char*>;

    virtual ~Fields() = default;

    /// The settings that follow belong under this heading.
    virtual void topic(std::string_view /*heading*/) {}

    virtual void text(Name name, std::string& field) = 0;
    virtual void flag(Name name, bool& field) = 0;
    virtual void keys(Name name, KeyBinding& field) = 0;

    template <typename Number>
    void number(Name name, Number& field, double least, double most) {
        double value = field;
        visit_number(name, value, {least, most, std::is_integral_v<Number>});
        field = static_cast<Number>(value);
    }

    /// `words` are in the order of the field's values.
    template <typename Value>
    void choice(Name name, std::optional<Value>& field, Words words) {
        std::optional<int> index;
        if (field)
            index = static_cast<int>(*field);
        visit_choice(name, index, words);
        field = index ? std::optional(static_cast<Value>(*index)) : std::nullopt;
    }

    template <typename Value>
    void choice(Name name, Value& field, Words words) {
        std::optional<Value> value = field;
        choice(name, value, words);
        field = value.value_or(field);
    }

private:
    virtual void visit_number(Name name, double& field, Range range) = 0;
    virtual void visit_choice(Name name, std::optional<int>& field, Words words) = 0;
};

} // namespace welkin::settings
