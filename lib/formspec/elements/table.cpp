#include "formspec/elements/content_kinds.h"
#include "formspec/table/view.h"
#include "media/color_string.h"
#include "text/fonts.h"
#include "wire/format_error.h"

#include <fmt/core.h>

namespace welkin::formspec {
namespace {

/// In all of a form's tables and text lists.
constexpr std::size_t max_cells = 500'000;

struct TableNotes {
    table::Options options;
    std::shared_ptr<const std::vector<table::Column>> columns = std::make_shared<std::vector<table::Column>>(1);
    std::size_t cells_left = max_cells;
};

/// As plain text, filled up to whole rows.
std::vector<std::string> contents_of(Builder& builder, const Tag& tag, std::size_t columns) {
    const std::vector<std::string_view> parts = tag[3].empty() ? std::vector<std::string_view>() : split(tag[3], ',');
    const std::size_t count = (parts.size() + columns - 1) / columns * columns;
    std::size_t& cells_left = builder.notes<TableNotes>().cells_left;
    if (count > cells_left)
        throw wire::FormatError(fmt::format("it gives the form more than {} cells", max_cells));
    cells_left -= count;
    std::vector<std::string> contents(count);
    std::ranges::transform(parts, contents.begin(),
                           [&](std::string_view part) { return builder.form().rich(unescape(part)).text; });
    return contents;
}

} // namespace

void read_table_options(Builder& builder, const Tag& tag) {
    table::Options& options = builder.notes<TableNotes>().options;
    options = {};
    const std::map<std::string_view, paint::Color*> colors{{"color", &options.text},
                                                           {"background", &options.background},
                                                           {"highlight", &options.highlight},
                                                           {"highlight_text", &options.highlighted_text}};
    for (std::size_t index = 0; index < tag.size(); ++index) {
        const std::string option = tag.text(index);
        const std::string name = option.substr(0, option.find('='));
        const std::string value = option.substr(std::min(name.size() + 1, option.size()));
        if (const auto color = colors.find(name); color != colors.end())
            *color->second = media::parse_color_string(value).value_or(*color->second);
        else if (name == "border")
            options.has_border = is_yes(value);
        else if (name == "opendepth")
            options.open_depth = to_int(value);
    }
}

void read_table_columns(Builder& builder, const Tag& tag) {
    builder.notes<TableNotes>().columns = std::make_shared<std::vector<table::Column>>(table::read_columns(tag));
}

void read_table(Builder& builder, const Tag& tag) {
    const TableNotes& notes = builder.notes<TableNotes>();
    const paint::Rect area = builder.area(tag[0], tag[1], Legacy::cells);
    const Style style = builder.style(tag.type, tag[2]);
    const std::shared_ptr<const text::Font> font = style.font(builder.host().fonts());
    table::Cells cells =
        table::lay_out(notes.columns, contents_of(builder, tag, notes.columns->size()), *font, builder.host());
    builder.add<table::View>(tag[2], area, style, std::move(cells), notes.options, font, to_int(tag[4]));
}

void read_text_list(Builder& builder, const Tag& tag) {
    const paint::Rect area = builder.area(tag[0], tag[1], Legacy::cells);
    const Style style = builder.style(tag.type, tag[2]);
    table::Options options{.has_border = !is_yes(tag[5]), .reports_column = false};
    options.background = options.has_border ? options.background : skin::clear;
    builder.add<table::View>(tag[2], area, style, table::lay_out_text_list(contents_of(builder, tag, 1)), options,
                             style.font(builder.host().fonts()), to_int(tag[4]));
}

} // namespace welkin::formspec
