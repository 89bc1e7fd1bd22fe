#include "formspec/hypertext/markup.h"

#include "formspec/hypertext/markup_tag.h"
#include "formspec/syntax.h"
#include "media/color_string.h"

#include <deque>

namespace welkin::formspec::hypertext {
namespace {

constexpr int max_length = 10'000;

/// What a tag changes of a look.
struct Change {
    std::optional<paint::Color> color, hover_color;
    std::optional<int> size;
    std::optional<bool> mono, bold, italic, underlined;
    std::optional<Align> align;
    std::optional<std::size_t> action;

    Look applied_to(const Look& look) const {
        return {{mono.value_or(look.font.mono), bold.value_or(look.font.bold), italic.value_or(look.font.italic),
                 size.value_or(look.font.size)},
                color.value_or(look.color),
                hover_color.value_or(look.hover_color),
                underlined.value_or(look.is_underlined),
                align.value_or(look.align),
                action ? action : look.action};
    }
};

struct Definition {
    Change change;
    bool is_paragraph = false;
};

const std::map<std::string, Definition, std::less<>> built_in{
    {"action", {{.color = paint::Color(0, 0, 255, 255), .underlined = true}}},
    {"b", {{.bold = true}}},
    {"i", {{.italic = true}}},
    {"u", {{.underlined = true}}},
    {"mono", {{.mono = true}}},
    {"normal", {{.size = normal_size}}},
    {"big", {{.size = 24}}},
    {"bigger", {{.size = 36}}},
    {"left", {{.align = Align::left}, true}},
    {"center", {{.align = Align::center}, true}},
    {"right", {{.align = Align::right}, true}},
    {"justify", {{.align = Align::justify}, true}},
};

std::optional<int> length_in(std::string_view text) {
    if (text.empty() || text.find_first_not_of("+-0123456789") != std::string_view::npos)
        return std::nullopt;
    return std::clamp(to_int(text), -max_length, max_length);
}

Change change_in(const MarkupTag& tag) {
    const auto flag = [&](std::string_view key) {
        return tag.find(key) ? std::optional(is_yes(tag[key])) : std::nullopt;
    };
    const bool names_font = tag["font"] == "mono" || tag["font"] == "normal";
    return {media::parse_color_string(tag["color"]),
            media::parse_color_string(tag["hovercolor"]),
            length_in(tag["size"]),
            names_font ? std::optional(tag["font"] == "mono") : std::nullopt,
            flag("bold"),
            flag("italic"),
            flag("underline")};
}

/// Chinese and Japanese have no spaces, and may be broken after any character. This is the first byte of one.
bool starts_ideograph(char byte) {
    return static_cast<unsigned char>(byte) >= 0xe4 && static_cast<unsigned char>(byte) <= 0xe9;
}

class MarkupReader {
public:
    explicit MarkupReader(paint::Color color) { base_.color = look_.color = color; }

    Document read(std::string_view markup) {
        bool is_escaped = false;
        while (!markup.empty()) {
            const char letter = markup.front();
            std::size_t length = 1;
            if (letter == '\r' || letter == '\n') {
                length += markup.starts_with("\r\n") ? 1 : 0;
                break_line();
            } else if (const auto tag = is_escaped ? std::nullopt : read_markup_tag(markup); tag && obey(*tag)) {
                length = tag->length;
            } else if (is_escaped || letter != '\\') {
                add(letter);
            }
            is_escaped = !is_escaped && letter == '\\';
            markup.remove_prefix(length);
        }
        return std::move(document_);
    }

private:
    struct OpenTag {
        std::string_view name;
        Change change;
    };

    Piece& start(Piece::Kind kind) {
        if (!in_paragraph_) {
            document_.paragraphs.push_back({look_.align});
            has_words_ = has_pictures_ = false;
        }
        in_paragraph_ = in_piece_ = true;
        return document_.paragraphs.back().pieces.emplace_back(Piece{kind, {}, look_});
    }

    void add(char letter) {
        const Piece::Kind kind = letter == ' ' || letter == '\t' ? Piece::Kind::space : Piece::Kind::word;
        if (kind == Piece::Kind::space && !(in_paragraph_ && has_words_))
            return;
        if (!in_piece_ || document_.paragraphs.back().pieces.back().kind != kind || starts_ideograph(letter))
            start(kind);
        document_.paragraphs.back().pieces.back().text += letter;
        has_words_ = true;
    }

    /// Line breaks that follow a paragraph's tag mean nothing.
    void break_line() {
        if (!in_paragraph_)
            return;
        in_paragraph_ = false;
        start(Piece::Kind::space); // Gives an empty line its height.
    }

    void end_paragraph() {
        if (in_paragraph_ && !has_words_ && !has_pictures_)
            document_.paragraphs.pop_back();
        in_paragraph_ = false;
    }

    /// Tells whether the tag is valid.
    bool obey(const MarkupTag& tag) {
        const bool is_named = tag.find("name") && !tag.closes;
        if (tag.name == "global" && !tag.closes)
            set_globals(tag);
        else if (tag.name == "style")
            open_or_close(tag, change_in(tag));
        else if (is_named && (tag.name == "item" || (tag.name == "img" && !tag.find("rotate") && !tag.find("angle"))))
            add_picture(tag);
        else if (is_named && tag.name == "tag")
            definitions_[std::string(tag["name"])] = {change_in(tag), is_yes(tag["paragraph"])};
        else if (!obey_defined(tag))
            return false;

        in_piece_ = false;
        look_ = base_;
        for (const OpenTag& open : open_)
            look_ = open.change.applied_to(look_);
        return true;
    }

    bool obey_defined(const MarkupTag& tag) {
        const auto found = definitions_.find(tag.name);
        if (found == definitions_.end())
            return false;
        Change change = found->second.change;
        if (tag.name == "action" && !tag.closes) {
            if (!tag.find("name"))
                return false;
            change.action = document_.actions.size();
            const std::string* url = tag.find("url");
            document_.actions.push_back({std::string(tag["name"]), url ? std::optional(*url) : std::nullopt});
        }
        open_or_close(tag, change);
        if (found->second.is_paragraph)
            end_paragraph();
        return true;
    }

    void open_or_close(const MarkupTag& tag, const Change& change) {
        if (tag.closes) {
            const auto is_it = [&](const OpenTag& open) { return open.name == tag.name; };
            if (const auto newest = std::find_if(open_.rbegin(), open_.rend(), is_it); newest != open_.rend())
                open_.erase(std::next(newest).base());
            return;
        }
        if (open_.size() == max_open_tags) {
            base_ = open_.front().change.applied_to(base_);
            open_.pop_front();
        }
        open_.push_back({tag.name, change});
    }

    void set_globals(const MarkupTag& tag) {
        Change change = change_in(tag);
        if (const auto alignment = built_in.find(tag["halign"]); alignment != built_in.end())
            change.align = alignment->second.change.align;
        base_ = change.applied_to(base_);
        if (const std::optional<int> margin = length_in(tag["margin"]))
            document_.margin = static_cast<float>(*margin);
        if (const std::string_view side = tag["valign"]; side == "top" || side == "middle" || side == "bottom")
            document_.vertical_alignment = side == "top" ? 0 : side == "middle" ? 0.5F : 1;
        if (const auto color = media::parse_color_string(tag["background"]); color || tag["background"] == "none")
            document_.background = color;
    }

    void add_picture(const MarkupTag& tag) {
        Piece& piece = start(tag.name == "img" ? Piece::Kind::image : Piece::Kind::item);
        piece.text = tag["name"];
        piece.size = {std::clamp(to_int(tag["width"]), 0, max_length),
                      std::clamp(to_int(tag["height"]), 0, max_length)};
        if ((tag["float"] == "left" || tag["float"] == "right") && floats_++ < max_floats)
            piece.side = tag["float"] == "left" ? Float::left : Float::right;
        has_pictures_ = true;
    }

    Document document_;
    std::map<std::string, Definition, std::less<>> definitions_ = built_in;
    std::deque<OpenTag> open_;
    Look base_;
    Look look_;
    std::size_t floats_ = 0;
    bool in_paragraph_ = false;
    bool in_piece_ = false;
    // Of the last paragraph.
    bool has_words_ = false;
    bool has_pictures_ = false;
};

} // namespace

Document read_markup(std::string_view markup, paint::Color color) {
    return MarkupReader(color).read(markup);
}

} // namespace welkin::formspec::hypertext
