#pragma once

#include "formspec/page.h"
#include "formspec/syntax.h"

#include <functional>

namespace welkin::formspec {

/// The tags at the start of a form, which give it its scale and its place in the window.
struct Header {
    int version = 1;
    std::optional<glm::vec2> size;
    bool is_fixed = false;
    // In parts of the window, but for the anchor, which is in parts of the form.
    glm::vec2 position{0.5F};
    glm::vec2 anchor{0.5F};
    glm::vec2 padding{0.05F};
    bool takes_prepend = true;
    bool is_real = false;
    std::size_t tag_count = 0;
};

/// Anywhere but in their place at the start, these mean nothing.
bool is_header_type(std::string_view type);
Header read_header(std::span<const Tag> tags, const std::function<void(const Tag&, const char* problem)>& complain);
/// Sets the page's rectangle and grid.
void place_page(const Header& header, const Screen& screen, Page& page);

/// Of a form that has no `size[]`, in unscaled pixels.
inline const glm::vec2 sizeless_form{580, 300};

} // namespace welkin::formspec
