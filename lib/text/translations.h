#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace welkin::text {

/// A server's translations into one language.
class Translations {
public:
    static constexpr std::size_t max_file_bytes = 16 << 20;
    static constexpr int max_depth = 32;
    /// Roughly how many bytes translating may add to one text.
    static constexpr std::size_t max_growth = 1 << 20;
    static constexpr std::string_view extensions[] = {".tr", ".po", ".mo"};

    Translations();
    ~Translations();

    /// Whether the file is named `<domain>.<language>.tr`, `.po` or `.mo`.
    static bool is_file_for(std::string_view file_name, std::string_view language);
    /// Keeps whatever can be read, and returns lines for the log about the rest.
    std::vector<std::string> load(std::string_view file_name, std::string_view bytes);
    void clear();

    /// Replaces what `core.translate` marked, keeping colour escapes. What has no translation stays in its source
    /// language, with its arguments filled in.
    std::string translate(std::string_view marked) const;

private:
    std::unique_ptr<class Catalog> catalog_;
};

} // namespace welkin::text
