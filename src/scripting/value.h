#pragma once

#include <string>
#include <variant>
#include <vector>

namespace welkin::scripting {

struct Field;
using Table = std::vector<Field>;

/// Plain Lua data: nil, a boolean, a number, a string or a table of those.
struct Value {
    Value();
    Value(bool boolean);
    Value(int number);
    Value(double number);
    Value(const char* text);
    Value(std::string text);
    Value(Table table);

    /// Throws std::bad_variant_access if it is something else.
    template <typename Type>
    const Type& as() const {
        return std::get<Type>(data);
    }
    /// A table's field, or nil.
    const Value& operator[](const Value& key) const;
    /// As in Lua, a table equals only itself.
    bool operator==(const Value& other) const;

    std::variant<std::monostate, bool, double, std::string, Table> data;
};

struct Field {
    Value key;
    Value value;
};

} // namespace welkin::scripting
