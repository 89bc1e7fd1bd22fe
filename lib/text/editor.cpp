#include "text/editor.h"

#include "text/mark.h"
#include "text/utf8.h"

#include <algorithm>
#include <cctype>

namespace welkin::text {
namespace {

constexpr std::size_t max_changes = 200;

enum class Kind { blank, word, punctuation };

Kind kind_of(char byte) {
    const auto code = static_cast<unsigned char>(byte);
    return code <= ' '                                         ? Kind::blank
           : code >= 0x80 || std::isalnum(code) || byte == '_' ? Kind::word
                                                               : Kind::punctuation;
}

std::size_t skip_back(std::string_view text, std::size_t at, Kind kind) {
    while (at > 0 && kind_of(text[at - 1]) == kind)
        --at;
    return at;
}

std::size_t skip_on(std::string_view text, std::size_t at, Kind kind) {
    while (at < text.size() && kind_of(text[at]) == kind)
        ++at;
    return at;
}

} // namespace

void Editor::set_text(std::string_view text) {
    // It may come back to the server, so one line keeps its breaks and nothing is cut.
    apply(0, text_.size(), valid_utf8(options_.multiline ? with_line_breaks(text) : text));
    changes_.clear();
    applied_ = 0;
}

void Editor::insert(std::string_view text) {
    std::string added = valid_utf8(with_line_breaks(text, options_.multiline ? '\n' : ' '));
    std::erase_if(added,
                  [](unsigned char byte) { return (byte < ' ' && byte != '\n' && byte != '\t') || byte == 0x7f; });
    const std::size_t kept = text_.size() - selection().size();
    added.resize(cut(added, options_.max_bytes - std::min(kept, options_.max_bytes)).size());
    if (added.empty())
        return;

    // A typed word is undone as one.
    const bool is_letter = cut(added, added.size() - 1).empty() && kind_of(added[0]) != Kind::blank;
    if (is_letter && is_mid_word_) {
        changes_.back().added += added;
        apply(caret_, 0, added);
    } else {
        replace(selection_begin(), selection_end(), std::move(added));
    }
    is_mid_word_ = is_letter;
}

void Editor::erase(Move move) {
    const std::size_t other = caret_ != anchor_ ? anchor_ : destination(move);
    if (other != caret_)
        replace(std::min(caret_, other), std::max(caret_, other), {});
}

void Editor::undo() {
    if (applied_ == 0)
        return;
    const Change& change = changes_[--applied_];
    apply(change.at, change.added.size(), change.removed);
}

void Editor::redo() {
    if (applied_ == changes_.size())
        return;
    const Change& change = changes_[applied_++];
    apply(change.at, change.removed.size(), change.added);
}

void Editor::replace(std::size_t begin, std::size_t end, std::string added) {
    changes_.resize(applied_);
    if (changes_.size() == max_changes)
        changes_.pop_front();
    changes_.push_back({begin, text_.substr(begin, end - begin), std::move(added)});
    applied_ = changes_.size();
    apply(begin, end - begin, changes_.back().added);
}

void Editor::apply(std::size_t at, std::size_t length, std::string_view added) {
    text_.replace(at, length, added);
    ++revision_;
    move_to(at + added.size());
}

void Editor::move(Move move, bool select) {
    if (caret_ != anchor_ && !select && (move == Move::left || move == Move::right))
        move_to(move == Move::left ? selection_begin() : selection_end());
    else
        move_to(destination(move), select);
}

void Editor::move_to(std::size_t offset, bool select) {
    caret_ = cut(text_, offset).size();
    if (!select)
        anchor_ = caret_;
    is_mid_word_ = false;
}

void Editor::select_all() {
    move_to(0);
    move_to(text_.size(), true);
}

void Editor::select_word_at(std::size_t offset) {
    if (text_.empty())
        return;
    offset = std::min(offset, text_.size() - 1);
    if (offset > 0 && kind_of(text_[offset]) != Kind::word && kind_of(text_[offset - 1]) == Kind::word)
        --offset;
    const Kind kind = kind_of(text_[offset]);
    move_to(skip_back(text_, offset, kind));
    move_to(skip_on(text_, offset, kind), true);
}

std::string_view Editor::selection() const {
    return std::string_view(text_).substr(selection_begin(), selection_end() - selection_begin());
}

std::size_t Editor::destination(Move move) const {
    std::size_t at = caret_;
    switch (move) {
    case Move::left: return at == 0 ? 0 : cut(text_, at - 1).size();
    case Move::right:
        if (at < text_.size())
            next_character(text_, at);
        return at;
    case Move::word_left:
        at = skip_back(text_, at, Kind::blank);
        return at == 0 ? 0 : skip_back(text_, at, kind_of(text_[at - 1]));
    case Move::word_right: at = skip_on(text_, at, Kind::blank); return skip_on(text_, at, kind_of(text_[at]));
    case Move::line_start: return at == 0 ? 0 : text_.rfind('\n', at - 1) + 1;
    case Move::line_end: return std::min(text_.find('\n', at), text_.size());
    case Move::start: return 0;
    case Move::end: break;
    }
    return text_.size();
}

} // namespace welkin::text
