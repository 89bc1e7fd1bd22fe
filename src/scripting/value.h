#pragma once

#include <string>
#include <variant>
#include <vector>

namespace welkin::scripting {

struct Field;
using Table = std::vector<Field>;

/// Plain Lua data: nil, a boolean, a number, a string or a table of those.
struct Value {
    Value() = default;
    Value(bool boolean) : data(boolean) {}
    Value(int number) : data(static_cast<double>(number)) {}
    Value(double number) : data(number) {}
    Value(const char* text) : data(std::string(text)) {}
    Value(std::string text) : data(std::move(text)) {}
    Value(Table table);

    /// Throws std::bad_variant_access if it is something else.
    template <typename Type>
    const Type& as() const {
        return std::get<Type>(data);
    }
    /// A table's field, or nil.
    const Value& operator[](const Value& key) const;
    bool operator==(const Value& other) const;

    std::variant<std::monostate, bool, double, std::string, Table> data;
};

struct Field {
    Value key;
    Value value;

    bool operator==(const Field&) const = default;
};

} // namespace welkin::scripting
