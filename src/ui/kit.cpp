#include "ui/kit.h"

#include "game/content.h"
#include "game/log.h"
#include "text/language.h"
#include "text/layout_cache.h"
#include "text/translations.h"
#include "text/utf8.h"
#include "ui/items/item_painter.h"
#include "ui/pictures.h"

#include <utility>

namespace welkin::ui {

struct Kit::Parts {
    Parts(Kit& kit, const game::Content& content, const game::Options& live_options, platform::Workers& workers)
        : options(live_options), library(*content.library), pictures(content.library, {}),
          items(kit, content, workers) {}

    void report(const std::vector<std::string>& lines) {
        for (const std::string& line : lines)
            problems.add(line);
    }

    /// Returns whether there were any that hadn't been read.
    bool read_fonts_and_translations() {
        const std::size_t count = read_files.size();
        for (const std::string_view ending : {".ttf", ".woff"})
            for (const std::string& name : library.names_ending(ending))
                if (text::Fonts::is_media_font(name) && read_files.insert(name).second)
                    fonts.use_media_font(name, library.find(name));
        for (const std::string_view ending : text::Translations::extensions)
            for (const std::string& name : library.names_ending(ending))
                if (text::Translations::is_file_for(name, language) && read_files.insert(name).second)
                    if (const auto bytes = library.find(name))
                        report(translations.load(name, *bytes));
        return read_files.size() != count;
    }

    const game::Options& options;
    const media::Library& library;
    media::Arrivals arrivals{library};
    /// The server has sent the files of this one alone.
    const std::string language = text::choose_language(options.text.language);
    std::set<std::string> read_files;
    game::ProblemLog problems;

    Pictures pictures;
    ItemPainter items;
    text::Fonts fonts;
    text::Translations translations;
    text::LayoutCache layouts;

    glm::vec2 viewport{};
    float density = 1;
    float hud_scale = 1;
    unsigned revision = 0;
    std::optional<std::string> notice;
};

Kit::Kit(const game::Content& content, const game::Options& options, platform::Workers& workers)
    : parts_(std::make_unique<Parts>(*this, content, options, workers)) {
    parts_->read_fonts_and_translations();
    begin_frame({});
}

Kit::~Kit() = default;

void Kit::begin_frame(glm::ivec2 viewport, float pixel_ratio) {
    Parts& parts = *parts_;
    const game::TextOptions& options = parts.options.text;
    const unsigned before = revision();
    parts.viewport = viewport;
    parts.density = std::max(pixel_ratio * options.display_density_factor, 0.5F);
    parts.fonts.configure(options.fonts, gui_scale());

    const float hud_scale = parts.density * options.hud_scaling;
    parts.revision += std::exchange(parts.hud_scale, hud_scale) != hud_scale;
    parts.revision += parts.arrivals.poll() && parts.read_fonts_and_translations();
    parts.revision += parts.pictures.begin_frame();
    if (revision() != before)
        parts.layouts.clear();
    parts.layouts.drop_unused();
    parts.items.next_frame();
    parts.report(parts.fonts.tidy());
    parts.report(parts.pictures.take_problems());
}

unsigned Kit::revision() const {
    return parts_->revision + parts_->fonts.revision();
}

bool Kit::busy() const {
    return parts_->pictures.busy() || parts_->items.busy();
}

const game::Options& Kit::options() const {
    return parts_->options;
}

glm::vec2 Kit::viewport() const {
    return parts_->viewport;
}

float Kit::density() const {
    return parts_->density;
}

float Kit::gui_scale() const {
    return parts_->density * parts_->options.text.gui_scaling;
}

float Kit::hud_scale() const {
    return parts_->hud_scale;
}

paint::Picture Kit::picture(std::string_view texture) {
    return parts_->pictures.find(texture, false);
}

paint::Picture Kit::picture_now(std::string_view texture) {
    return parts_->pictures.find(texture, true);
}

ItemPainter& Kit::items() {
    return parts_->items;
}

text::Fonts& Kit::fonts() {
    return parts_->fonts;
}

std::string Kit::translate(std::string_view marked) const {
    return parts_->translations.translate(text::cut(marked, max_text_bytes));
}

text::Rich Kit::rich(std::string_view marked) const {
    return text::parse_escapes(translate(marked));
}

const text::Layout& Kit::text(std::string_view marked, const TextStyle& style) {
    const text::LayoutCache::Key key{marked, fonts().font(style.font), style.wrap_width, style.align};
    const text::Layout* known = parts_->layouts.find(key);
    return known ? *known : parts_->layouts.add(key, rich(marked));
}

void Kit::notify(std::string_view notice) {
    parts_->notice = notice;
}

std::optional<std::string> Kit::take_notice() {
    return std::exchange(parts_->notice, std::nullopt);
}

} // namespace welkin::ui
