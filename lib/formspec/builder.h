#pragma once

#include "formspec/form.h"
#include "formspec/style.h"

#include <any>

namespace welkin::formspec {

// Limits of one form, with its prepend. What lies past them is left out.
inline constexpr std::size_t max_form_bytes = 8 << 20;
inline constexpr std::size_t max_tags = 50'000;
inline constexpr std::size_t max_nesting = 64;

/// The newest that Welkin knows.
inline constexpr int latest_version = 11;

/// Makes a page of a form's text, by handing each tag to the reader of its kind.
class Builder {
public:
    Builder(Form& form, Page& page) : form_(form), page_(page) {}

    void build();

    // The rest is for readers, which throw wire::FormatError to have their tag left out.

    Form& form() const { return form_; }
    Host& host() const { return form_.host(); }
    Page& page() const { return page_; }
    Grid& grid() const { return page_.grid; }
    int version() const { return version_; }
    void set_version(int version) { version_ = version; }

    /// From a tag's `x,y` and `w,h`.
    paint::Rect area(std::string_view position, std::string_view size, Legacy rule) const;
    StyleSheet& style_sheet() { return style_sheet_; }
    /// In the normal state.
    Style style(std::string_view type, std::string_view name = {}, std::string_view base_type = {}) const;
    /// An argument without its backslashes, or the node's metadata if the argument is `${key}`.
    std::string resolve(std::string_view argument);

    /// Counts what one tag makes many of, such as lines, towards max_tags.
    void spend_elements(std::size_t count);
    /// Makes a `Kind(Element::Setup, arguments...)`, with the style's `noclip` and `sound`.
    template <typename Kind, typename... Arguments>
    Kind& add(std::string_view name, const paint::Rect& rect, const Style& style, Arguments&&... arguments) {
        auto element = std::make_unique<Kind>(Element::Setup{form_, std::string(name), rect},
                                              std::forward<Arguments>(arguments)...);
        Kind& added = *element;
        adopt(std::move(element), style);
        return added;
    }
    /// Returns what marks the area, which moves with its scroll container.
    const Element& add_area_tip(const paint::Rect& area, std::shared_ptr<Tip> tip);
    /// What a tag leaves for later ones, such as a table's columns. There is one of each type.
    template <typename Notes>
    Notes& notes() {
        std::any& found = notes_[typeid(Notes)];
        return found.has_value() ? std::any_cast<Notes&>(found) : found.emplace<Notes>();
    }

    /// Later elements are moved by `offset`, or are inside `scrolling` if that isn't null.
    void open_container(glm::vec2 offset, Element* scrolling);
    void close_container(bool is_scrolling);

private:
    struct Container {
        glm::vec2 outer_offset;
        Element* outer_scrolling;
        bool is_scrolling;
    };

    std::vector<Tag> tags_of(std::string_view text);
    void read(std::span<const Tag> tags);
    void read(const Tag& tag);
    void adopt(std::unique_ptr<Element> element, const Style& style);
    void order_painting(std::size_t first, bool by_layer);
    void complain(std::string_view type, std::string_view problem);

    Form& form_;
    Page& page_;
    int version_ = 1;
    StyleSheet style_sheet_;
    std::map<std::type_index, std::any> notes_;
    std::vector<Container> containers_;
    Element* scrolling_ = nullptr;
    std::size_t bytes_left_ = max_form_bytes;
    std::size_t tags_left_ = max_tags;
    std::size_t problems_ = 0;
};

} // namespace welkin::formspec
