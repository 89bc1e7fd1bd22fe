#pragma once

#include "text/plural_rule.h"

#include <map>
#include <memory>
#include <optional>
#include <string>

namespace welkin::text {

/// Translated templates, by text domain and source text.
class Catalog {
public:
    struct Entry {
        std::vector<std::string> forms;
        /// Null if it has no plural.
        std::shared_ptr<const PluralRule> rule;
    };
    using Domain = std::map<std::string, Entry, std::less<>>;

    Domain& domain(std::string_view name) { return domains_[std::string(name)]; }
    /// Gives `source` back if it has no translation.
    std::string_view find(std::string_view domain, std::string_view source, std::uint64_t number) const;

private:
    std::map<std::string, Domain, std::less<>> domains_;
};

/// What is wrong with one file. The first few are kept, and the rest counted.
class Problems {
public:
    explicit Problems(std::string_view file_name) : file_name_(file_name) {}

    void add(std::string_view problem, std::optional<int> line = std::nullopt);
    std::vector<std::string> lines() const;

private:
    std::string_view file_name_;
    std::vector<std::string> lines_;
    std::size_t count_ = 0;
};

// Lines end in LF. Of two translations of one text, the first stays.
void read_tr(std::string_view text, Catalog& catalog, Problems& problems);
// A message's context is its domain. `domain` is for those with none.
void read_po(std::string_view text, std::string_view domain, Catalog& catalog, Problems& problems);
/// Throws wire::FormatError.
void read_mo(std::string_view bytes, std::string_view domain, Catalog& catalog, Problems& problems);

} // namespace welkin::text
