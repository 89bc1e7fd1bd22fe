#include "scripting/value.h"

#include <algorithm>

namespace welkin::scripting {

Value::Value() = default;
Value::Value(bool boolean) : data(boolean) {}
Value::Value(int number) : data(static_cast<double>(number)) {}
Value::Value(double number) : data(number) {}
Value::Value(const char* text) : data(std::string(text)) {}
Value::Value(std::string text) : data(std::move(text)) {}
Value::Value(Table table) : data(std::move(table)) {}

const Value& Value::operator[](const Value& key) const {
    static const Value nil;
    const auto& table = as<Table>();
    const auto found = std::ranges::find(table, key, &Field::key);
    return found == table.end() ? nil : found->value;
}

bool Value::operator==(const Value& other) const {
    const auto equals = [&]<typename Type>(const Type& mine) {
        if constexpr (std::is_same_v<Type, Table>)
            return this == &other;
        else
            return std::holds_alternative<Type>(other.data) && other.as<Type>() == mine;
    };
    return std::visit(equals, data);
}

} // namespace welkin::scripting
