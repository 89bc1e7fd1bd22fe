#include "formspec/builder.h"

#include "formspec/elements/kinds.h"
#include "formspec/header.h"
#include "wire/format_error.h"

#include <fmt/format.h>

namespace welkin::formspec {
namespace {

/// Takes room in a form, for a tip to appear over.
class TipArea : public Element {
public:
    explicit TipArea(Setup setup) : Element(std::move(setup), Role::decoration) {}
    void paint(paint::List&) override {}
};

constexpr int first_version_in_text_order = 3;

} // namespace

void Builder::build() {
    const Source& source = form_.source();
    const std::vector<Tag> tags = tags_of(source.text);
    const Header header = read_header(tags, [this](const Tag& tag, const char* why) { complain(tag.type, why); });
    place_page(header, form_.screen(), page_);

    // The prepend starts in old coordinates, and its version is its own.
    version_ = header.version;
    if (header.takes_prepend)
        read(tags_of(source.prepend));
    const std::size_t prepended = page_.elements.size();
    const bool prepend_is_layered = version_ < first_version_in_text_order;
    order_painting(0, prepend_is_layered);

    version_ = header.version;
    page_.grid.is_real = header.is_real;
    read(std::span(tags).subspan(header.tag_count));
    if (!containers_.empty())
        complain("container", "it is never closed");
    scrolling_ = nullptr;

    connect_scroll_containers(*this);
    if (!header.size)
        finish_sizeless_form(*this);
    order_painting(prepend_is_layered && version_ < first_version_in_text_order ? 0 : prepended,
                   version_ < first_version_in_text_order);
    std::stable_partition(page_.painted.begin(), page_.painted.end(),
                          [](const Element* element) { return element->layer == Layer::background; });
    if (problems_ > 1)
        page_.problem += fmt::format(" (and {} more)", problems_ - 1);
}

std::vector<Tag> Builder::tags_of(std::string_view text) {
    if (text.size() > bytes_left_) {
        complain({}, fmt::format("it is longer than {} bytes", max_form_bytes));
        return {};
    }
    bytes_left_ -= text.size();
    std::vector<Tag> tags = read_tags(text, tags_left_ + 1);
    if (tags.size() > tags_left_) {
        complain({}, fmt::format("it has more than {} elements", max_tags));
        tags.pop_back();
    }
    tags_left_ -= tags.size();
    return tags;
}

void Builder::read(std::span<const Tag> tags) {
    for (const Tag& tag : tags) {
        try {
            read(tag);
        } catch (const wire::FormatError& error) {
            complain(tag.type, error.what());
        }
    }
}

void Builder::read(const Tag& tag) {
    const Kind* kind = find_kind(tag.type);
    // A newer form may have elements and arguments that are unknown here.
    const bool is_newer = version_ > latest_version;
    if (!kind) {
        if (!is_newer && !is_header_type(tag.type))
            throw wire::FormatError("there is no such element");
        return;
    }
    if (tag.size() < kind->min_arguments || (tag.size() > kind->max_arguments && !is_newer))
        throw wire::FormatError(fmt::format("it can't have {} arguments", tag.size()));
    kind->read(*this, tag);
}

void Builder::order_painting(std::size_t first, bool by_layer) {
    while (page_.painted.size() < page_.elements.size())
        page_.painted.push_back(page_.elements[page_.painted.size()].get());
    const auto layer = [](const Element* element) { return element->container ? Layer::top : element->layer; };
    if (by_layer)
        std::stable_sort(page_.painted.begin() + static_cast<std::ptrdiff_t>(first), page_.painted.end(),
                         [&](const Element* a, const Element* b) { return layer(a) < layer(b); });
}

void Builder::complain(std::string_view type, std::string_view problem) {
    constexpr std::size_t max_quoted = 40;
    if (problems_++ == 0)
        page_.problem = type.empty() ? std::string(problem)
                                     : fmt::format("{:?}: {}", std::string(type.substr(0, max_quoted)) + "[]", problem);
}

paint::Rect Builder::area(std::string_view position, std::string_view size, Legacy rule) const {
    return page_.grid.area(to_pair(position), to_pair(size), rule);
}

Style Builder::style(std::string_view type, std::string_view name, std::string_view base_type) const {
    return std::move(style_sheet_.find(type, name, base_type).by_states[Styles::normal]);
}

std::string Builder::resolve(std::string_view argument) {
    if (!argument.starts_with("${") || !argument.ends_with('}'))
        return unescape(argument);
    const std::optional<std::string> value = host().node_metadata(argument.substr(2, argument.size() - 3));
    if (value && value->size() > bytes_left_)
        throw wire::FormatError(fmt::format("its metadata makes the form longer than {} bytes", max_form_bytes));
    bytes_left_ -= value ? value->size() : 0;
    // Mods store these values with their brackets escaped.
    return unescape(value ? *value : argument);
}

void Builder::spend_elements(std::size_t count) {
    if (count > tags_left_)
        throw wire::FormatError(fmt::format("it gives the form more than {} elements", max_tags));
    tags_left_ -= count;
}

void Builder::adopt(std::unique_ptr<Element> element, const Style& style) {
    element->relative_rect = element->rect;
    element->container = scrolling_;
    element->is_clipped = !style.flag("noclip", !element->is_clipped);
    element->sound = style.text("sound");
    page_.elements.push_back(std::move(element));
}

const Element& Builder::add_area_tip(const paint::Rect& area, std::shared_ptr<Tip> tip) {
    const Element& marker = add<TipArea>({}, area, {});
    page_.area_tips.push_back({&marker, std::move(tip)});
    return marker;
}

void Builder::open_container(glm::vec2 offset, Element* scrolling) {
    if (containers_.size() == max_nesting)
        throw wire::FormatError(fmt::format("containers are nested more than {} deep", max_nesting));
    containers_.push_back({page_.grid.offset, scrolling_, scrolling != nullptr});
    page_.grid.offset = scrolling ? glm::vec2() : page_.grid.offset + offset;
    scrolling_ = scrolling ? scrolling : scrolling_;
}

void Builder::close_container(bool is_scrolling) {
    if (containers_.empty() || containers_.back().is_scrolling != is_scrolling)
        throw wire::FormatError("it doesn't match the last container that was opened");
    page_.grid.offset = containers_.back().outer_offset;
    scrolling_ = containers_.back().outer_scrolling;
    containers_.pop_back();
}

} // namespace welkin::formspec
