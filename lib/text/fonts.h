#pragma once

#include "text/font.h"
#include "text/font_options.h"

namespace welkin::text {

struct FontSpec {
    bool mono = false;
    bool bold = false;
    bool italic = false;
    /// As in the `font_size` setting, before any scaling. Zero is the player's own size.
    int size = 0;

    bool operator==(const FontSpec&) const = default;
};

/// Every font in use. Files are opened, and glyphs drawn, when first needed.
class Fonts {
public:
    static constexpr int max_pixels = 500;

    Fonts();
    ~Fonts();

    /// Does nothing if they are as before. `scale` turns sizes into pixels.
    void configure(const FontOptions& options, float scale);
    /// Whether a server's media file replaces a font, as `mono_bold.ttf` and `regular.woff` do.
    static bool is_media_font(std::string_view file_name);
    void use_media_font(std::string_view file_name, std::shared_ptr<const std::string> bytes);

    /// Never null.
    std::shared_ptr<const Font> font(const FontSpec& spec = {});
    /// What a size of zero stands for.
    int default_size(bool mono = false) const;
    /// Changes whenever font() would give other fonts, so that kept layouts can be made again.
    unsigned revision() const;

    /// Call between frames, to keep memory within its budget. Returns lines for the log.
    std::vector<std::string> tidy();

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace welkin::text
