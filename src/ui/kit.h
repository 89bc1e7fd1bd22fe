#pragma once

#include "text/fonts.h"
#include "text/layout.h"

namespace welkin::game {
struct Content;
struct Options;
} // namespace welkin::game
namespace welkin::platform {
class Workers;
}

namespace welkin::ui {

class ItemPainter;

struct TextStyle {
    text::FontSpec font;
    float wrap_width = 0; ///< Zero for none.
    text::Align align = text::Align::left;
};

/// What the overlays share: fonts, pictures, translations and scale.
class Kit {
public:
    /// Longer text is cut.
    static constexpr std::size_t max_text_bytes = 1 << 20;

    /// The arguments must outlive it.
    Kit(const game::Content& content, const game::Options& options, platform::Workers& workers);
    ~Kit();

    /// Follows the options and pushed media. `pixel_ratio` is pixels for each of the desktop's units.
    void begin_frame(glm::ivec2 viewport, float pixel_ratio = 1);
    /// Changes when fonts, scales, translations or pictures do, so that what was laid out with them can be redone.
    unsigned revision() const;
    /// Pictures are being built.
    bool busy() const;

    const game::Options& options() const;
    glm::vec2 viewport() const;
    float density() const;
    /// With the density.
    float gui_scale() const;
    /// With the density.
    float hud_scale() const;

    /// For a texture string. Ask in every frame: it is null while a slow one is being built, and for an empty string.
    paint::Picture picture(std::string_view texture);
    /// Waits for it. For when its size is needed.
    paint::Picture picture_now(std::string_view texture);

    ItemPainter& items();

    text::Fonts& fonts();
    /// Keeps colour escapes.
    std::string translate(std::string_view marked) const;
    /// Translated, with its escapes read.
    text::Rich rich(std::string_view marked) const;
    /// The same, laid out. Ask in every frame: it is kept until a frame goes by without.
    const text::Layout& text(std::string_view marked, const TextStyle& style = {});

    /// Shows a short line above the hotbar for a moment, such as "Fog is off".
    void notify(std::string_view notice);
    std::optional<std::string> take_notice();

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace welkin::ui
