#include "scripting/value.h"

#include <algorithm>

namespace welkin::scripting {

Value::Value(Table table) : data(std::move(table)) {}

const Value& Value::operator[](const Value& key) const {
    static const Value nil;
    const auto& table = as<Table>();
    const auto found = std::ranges::find(table, key, &Field::key);
    return found == table.end() ? nil : found->value;
}

bool Value::operator==(const Value& other) const = default;

} // namespace welkin::scripting
