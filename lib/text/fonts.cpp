#include "text/fonts.h"

#include "text/face.h"
#include "text/glyph_store.h"
#include "wire/format_error.h"

#include <fmt/core.h>

#include <cmath>
#include <map>
#include <optional>
#include <utility>

namespace welkin::text {
namespace {

// A style is bold + 2 * italic + 4 * mono.
constexpr std::array<std::string_view, 8> media_names = {"regular", "bold",      "italic",      "bold_italic",
                                                         "mono",    "mono_bold", "mono_italic", "mono_bold_italic"};
constexpr std::array<std::string_view, 4> file_styles = {"Regular", "Bold", "Italic", "BoldItalic"};
constexpr std::size_t max_idle_fonts = 128;

std::optional<int> style_of_media(std::string_view file_name) {
    for (std::size_t style = 0; style < media_names.size(); ++style)
        if (const std::string stem(media_names[style]); file_name == stem + ".ttf" || file_name == stem + ".woff")
            return style;
    return std::nullopt;
}

} // namespace

struct Fonts::State {
    std::shared_ptr<Face> open(const std::string& file) {
        const auto [entry, is_new] = files.try_emplace(file);
        try {
            if (is_new && !file.empty())
                entry->second = std::make_shared<Face>(file);
        } catch (const wire::FormatError& error) {
            problems.push_back(fmt::format("The font {} is left out: {}", file, error.what()));
        }
        return entry->second;
    }

    std::shared_ptr<Face> open(const std::string& chosen, const std::string& usual) {
        const std::shared_ptr<Face> face = open(chosen);
        return face ? face : open(usual);
    }

    std::shared_ptr<Face> face(int style) {
        if (media[style])
            return media[style];
        const bool mono = style >= 4;
        const auto usual =
            fmt::format("{}/{}-{}.ttf", WELKIN_FONT_FOLDER, mono ? "Cousine" : "Arimo", file_styles[style % 4]);
        std::shared_ptr<Face> face = open((mono ? options.mono : options.normal).files[style % 4], usual);
        if (!face)
            throw std::runtime_error(fmt::format("There is no font at {}. Is fonts-croscore installed?", usual));
        return face;
    }

    void start_over() {
        fonts.clear();
        *store = {};
        ++revision;
    }

    FontOptions options;
    float scale = 1;
    unsigned revision = 0;
    std::array<std::shared_ptr<Face>, 8> media;
    std::map<std::string, std::shared_ptr<Face>> files;
    /// By style and size in pixels.
    std::map<std::pair<int, int>, std::shared_ptr<const Font>> fonts;
    std::shared_ptr<GlyphStore> store = std::make_shared<GlyphStore>();
    std::vector<std::string> problems;
};

Fonts::Fonts() : state_(std::make_unique<State>()) {}

Fonts::~Fonts() = default;

void Fonts::configure(const FontOptions& options, float scale) {
    if (options == state_->options && scale == state_->scale)
        return;
    state_->options = options;
    state_->scale = scale;
    state_->start_over();
}

bool Fonts::is_media_font(std::string_view file_name) {
    return style_of_media(file_name).has_value();
}

void Fonts::use_media_font(std::string_view file_name, std::shared_ptr<const std::string> bytes) {
    const std::optional<int> style = style_of_media(file_name);
    if (!style || !bytes)
        return;
    try {
        // This keeps a server away from FreeType's other parsers.
        if (!bytes->starts_with("wOFF") && !bytes->starts_with(std::string_view("\0\1\0\0", 4)))
            throw wire::FormatError("it is neither TrueType nor WOFF");
        state_->media[*style] = std::make_shared<Face>(std::move(bytes));
        state_->start_over();
    } catch (const wire::FormatError& error) {
        state_->problems.push_back(fmt::format("The server's font {} is left out: {}", file_name, error.what()));
    }
}

std::shared_ptr<const Font> Fonts::font(const FontSpec& spec) {
    const FontOptions& options = state_->options;
    const int style = (spec.bold || options.bold) + 2 * (spec.italic || options.italic) + 4 * spec.mono;
    const float size = (spec.size != 0 ? spec.size : default_size(spec.mono)) * state_->scale;
    const int step = std::clamp((spec.mono ? options.mono : options.normal).size_divisible_by, 1, max_pixels);
    const float whole = std::floor(std::clamp<float>(size, 1, max_pixels));
    const int pixels = std::max<int>(std::lround(whole / step), 1) * step;

    std::shared_ptr<const Font>& font = state_->fonts[{style, pixels}];
    if (!font)
        font = std::make_shared<Font>(state_->face(style), state_->open(options.fallback_file, WELKIN_FALLBACK_FONT),
                                      pixels, Font::Shadow{options.shadow, options.shadow_alpha}, state_->store);
    return font;
}

int Fonts::default_size(bool mono) const {
    return (mono ? state_->options.mono : state_->options.normal).size;
}

unsigned Fonts::revision() const {
    return state_->revision;
}

std::vector<std::string> Fonts::tidy() {
    if (state_->store->is_full())
        *state_->store = {};
    if (state_->fonts.size() > max_idle_fonts)
        std::erase_if(state_->fonts, [](const auto& entry) { return entry.second.use_count() <= 1; });
    return std::exchange(state_->problems, {});
}

} // namespace welkin::text
