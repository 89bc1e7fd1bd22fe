#include "text/plural_rule.h"

#include "text/mark.h"
#include "wire/format_error.h"

#include <algorithm>
#include <charconv>

namespace welkin::text {

enum class PluralRule::Operator : std::uint8_t {
    constant,
    n,
    choose,
    either,
    both,
    equal,
    unequal,
    at_most,
    at_least,
    less,
    more,
    plus,
    minus,
    times,
    divide,
    modulo
};

class PluralRule::Parser {
public:
    Parser(std::string_view formula, std::vector<Node>& nodes) : rest_(formula), nodes_(nodes) {}

    std::size_t parse() {
        const std::size_t root = choice(0);
        if (!trimmed(rest_).empty())
            fail();
        return root;
    }

private:
    struct Binary {
        std::string_view symbol;
        int precedence;
        Operator op;
    };
    // A symbol comes before any that it starts with.
    static constexpr Binary binaries[] = {
        {"||", 1, Operator::either},  {"&&", 2, Operator::both},    {"==", 3, Operator::equal},
        {"!=", 3, Operator::unequal}, {"<=", 4, Operator::at_most}, {">=", 4, Operator::at_least},
        {"<", 4, Operator::less},     {">", 4, Operator::more},     {"+", 5, Operator::plus},
        {"-", 5, Operator::minus},    {"*", 6, Operator::times},    {"/", 6, Operator::divide},
        {"%", 6, Operator::modulo}};

    [[noreturn]] void fail() const {
        throw wire::FormatError("the plural formula makes no sense at \"" + std::string(rest_.substr(0, 20)) + '"');
    }

    bool take(std::string_view symbol) {
        rest_ = trimmed(rest_);
        const bool found = rest_.starts_with(symbol);
        rest_.remove_prefix(found ? symbol.size() : 0);
        return found;
    }

    std::size_t add(Operator op, std::size_t first = 0, std::size_t second = 0, std::size_t third = 0) {
        nodes_.push_back({op, first, second, third});
        return nodes_.size() - 1;
    }

    std::size_t choice(int depth) {
        const std::size_t condition = operation(1, depth);
        if (!take("?"))
            return condition;
        const std::size_t if_true = choice(depth + 1);
        if (!take(":"))
            fail();
        return add(Operator::choose, condition, if_true, choice(depth + 1));
    }

    std::size_t operation(int least_precedence, int depth) {
        for (std::size_t left = operand(depth);;) {
            const auto* binary = std::ranges::find_if(binaries, [&](const Binary& candidate) {
                return candidate.precedence >= least_precedence && take(candidate.symbol);
            });
            if (binary == std::end(binaries))
                return left;
            left = add(binary->op, left, operation(binary->precedence + 1, depth));
        }
    }

    std::size_t operand(int depth) {
        if (depth > max_depth)
            throw wire::FormatError("the plural formula nests too deeply");
        if (take("n"))
            return add(Operator::n);
        if (take("!")) {
            const std::size_t negated = operand(depth + 1);
            return add(Operator::equal, negated, add(Operator::constant));
        }
        if (take("(")) {
            const std::size_t inner = choice(depth + 1);
            if (!take(")"))
                fail();
            return inner;
        }
        std::size_t value = 0;
        const auto [end, error] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), value);
        if (error != std::errc())
            fail();
        rest_.remove_prefix(end - rest_.data());
        return add(Operator::constant, value);
    }

    std::string_view rest_;
    std::vector<Node>& nodes_;
};

PluralRule::PluralRule(std::string_view formula) {
    if (formula.size() > max_length)
        throw wire::FormatError("the plural formula is too long");
    root_ = Parser(formula, nodes_).parse();
}

std::uint64_t PluralRule::evaluate(std::size_t index, std::uint64_t n) const {
    const Node& node = nodes_[index];
    if (node.op == Operator::constant)
        return node.first;
    if (node.op == Operator::n)
        return n;
    const std::uint64_t a = evaluate(node.first, n);
    const std::uint64_t b = evaluate(node.second, n);
    switch (node.op) {
    case Operator::either: return a || b;
    case Operator::both: return a && b;
    case Operator::equal: return a == b;
    case Operator::unequal: return a != b;
    case Operator::at_most: return a <= b;
    case Operator::at_least: return a >= b;
    case Operator::less: return a < b;
    case Operator::more: return a > b;
    case Operator::plus: return a + b;
    case Operator::minus: return a - b;
    case Operator::times: return a * b;
    case Operator::divide: return b == 0 ? 0 : a / b;
    case Operator::modulo: return b == 0 ? 0 : a % b;
    default: return a ? b : evaluate(node.third, n);
    }
}

} // namespace welkin::text
