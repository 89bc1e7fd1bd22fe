#include "content/pointability.h"

namespace welkin::content {
namespace {

std::vector<PointingRules::Rule> read_rules(wire::Reader& in) {
    std::vector<PointingRules::Rule> rules;
    for (std::uint32_t count = in.u32(); count > 0; --count)
        rules.push_back({std::string(in.string16()), pointability_from(in.u8())});
    return rules;
}

} // namespace

Pointability pointability_from(std::uint8_t number) {
    const auto known = static_cast<Pointability>(number);
    return known <= Pointability::blocking ? known : Pointability::pointable;
}

std::optional<Pointability> PointingRules::match(std::string_view name, const Groups& groups) const {
    for (const Rule& rule : by_name)
        if (rule.name == name)
            return rule.pointability;
    for (const Pointability strongest : {Pointability::pointable, Pointability::through, Pointability::blocking})
        for (const Rule& rule : by_group)
            if (rule.pointability == strongest && groups[rule.name] > 0)
                return strongest;
    return std::nullopt;
}

PointingRules read_pointing_rules(wire::Reader& in) {
    return {read_rules(in), read_rules(in)};
}

} // namespace welkin::content
