#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace welkin::text {

/// Gettext's `plural=` formula, in C syntax, which picks the form of a word for a number `n`.
class PluralRule {
public:
    static constexpr std::size_t max_length = 1000;
    static constexpr int max_depth = 64;

    /// Throws wire::FormatError.
    explicit PluralRule(std::string_view formula = "n != 1");

    std::uint64_t form(std::uint64_t n) const { return evaluate(root_, n); }

private:
    enum class Operator : std::uint8_t;
    struct Node {
        Operator op;
        std::size_t first, second, third; ///< Other nodes, except that a constant's value is `first`.
    };
    class Parser;

    std::uint64_t evaluate(std::size_t index, std::uint64_t n) const;

    std::vector<Node> nodes_;
    std::size_t root_ = 0;
};

} // namespace welkin::text
