#include "formspec/elements/kinds.h"

#include "media/color_string.h"
#include "wire/format_error.h"

namespace welkin::formspec {

void read_tooltip(Builder& builder, const Tag& tag) {
    const bool is_for_area = tag[0].find(',') != std::string_view::npos;
    const std::size_t text_index = is_for_area ? 2 : 1;
    TipColors colors = builder.page().tip_colors;
    if (tag.size() != text_index + 1) {
        const std::optional<paint::Color> background = media::parse_color_string(tag[text_index + 1]);
        const std::optional<paint::Color> text = media::parse_color_string(tag[text_index + 2]);
        if (!background || !text)
            throw wire::FormatError("it needs its text, and then two colours or none");
        colors = {*background, *text};
    }

    auto tip = std::make_shared<TextTip>(tag.text(text_index), colors);
    if (!is_for_area)
        builder.page().tips[std::string(tag[0])] = std::move(tip);
    else if (!tip->marked().empty())
        builder.add_area_tip(builder.area(tag[0], tag[1], Legacy::cells), std::move(tip));
}

} // namespace welkin::formspec
