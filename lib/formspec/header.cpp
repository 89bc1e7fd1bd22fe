#include "formspec/header.h"

#include "wire/format_error.h"

namespace welkin::formspec {
namespace {

/// A form of fixed size is placed as if the window were this large.
const glm::vec2 fixed_window{800, 600};
/// A form that is squeezed further could not be used anyway.
constexpr double min_slot = 1;

void read_size(const Tag& tag, Header& header) {
    const std::vector<std::string_view> parts = split(trim(tag.body), ',');
    if (parts.size() < 2)
        throw wire::FormatError("a size is not two numbers");
    header.size = glm::vec2(std::max(to_float(parts[0]), 0.0F), std::max(to_float(parts[1]), 0.0F));
    header.is_fixed = parts.size() > 2 && parts[2] == "true";
}

struct Step {
    std::string_view type;
    void (*read)(const Tag&, Header&);
};
/// In the only order in which they count.
constexpr Step steps[] = {
    {"formspec_version",
     [](const Tag& tag, Header& header) {
         header.version = to_int(tag.body);
         header.is_real = header.version >= 2;
     }},
    {"size", read_size},
    {"invsize", read_size},
    {"position", [](const Tag& tag, Header& header) { header.position = to_pair(tag[0]); }},
    {"anchor", [](const Tag& tag, Header& header) { header.anchor = to_pair(tag[0]); }},
    {"padding", [](const Tag& tag, Header& header) { header.padding = to_pair(tag[0]); }},
    {"no_prepend", [](const Tag&, Header& header) { header.takes_prepend = false; }},
    {"real_coordinates", [](const Tag& tag, Header& header) { header.is_real = is_yes(tag.body); }},
};

double slot_that_fits(const Header& header, glm::vec2 size, const Screen& screen) {
    const glm::vec2 room = screen.size * (1.0F - 2.0F * header.padding);
    const glm::dvec2 slots =
        header.is_real ? glm::dvec2(size) : glm::dvec2(1.25 * (size.x + 0.5), 15.0 / 13 * (size.y + 0.85));
    double slot = screen.preferred_slot(whole(room));
    for (const int axis : {0, 1})
        if (slots[axis] > 0)
            slot = std::min(slot, header.is_real ? room[axis] / size[axis] : room[axis] / slots[axis]);
    return std::max(slot, min_slot);
}

} // namespace

bool is_header_type(std::string_view type) {
    return std::any_of(std::begin(steps), std::end(steps), [&](const Step& step) { return step.type == type; });
}

Header read_header(std::span<const Tag> tags, const std::function<void(const Tag&, const char*)>& complain) {
    Header header;
    for (const Step& step : steps) {
        for (; header.tag_count < tags.size() && tags[header.tag_count].type == step.type; ++header.tag_count) {
            try {
                step.read(tags[header.tag_count], header);
            } catch (const wire::FormatError& error) {
                complain(tags[header.tag_count], error.what());
            }
        }
    }
    return header;
}

void place_page(const Header& header, const Screen& screen, Page& page) {
    const glm::vec2 window = header.is_fixed ? fixed_window : screen.size;
    const bool fits_window = header.size && !header.is_fixed;
    const Grid& grid = page.grid =
        Grid(fits_window ? slot_that_fits(header, *header.size, screen) : screen.fixed_slot());

    glm::vec2 size = sizeless_form * screen.scale();
    if (header.size && header.is_real)
        size = *header.size * grid.slot;
    else if (header.size)
        size = 2 * grid.padding + grid.spacing * (*header.size - 1.0F) + grid.slot +
               glm::vec2(0, grid.half_button * 2 / 3);
    size = whole(size);

    const glm::vec2 spare = screen.size - window;
    const glm::vec2 pivot =
        whole(window * header.position) + whole(glm::vec2(std::max(spare.x, 0.0F), std::max(spare.y, 0.0F)) / 2.0F);
    page.rect = {pivot - whole(header.anchor * size), pivot + whole((1.0F - header.anchor) * size)};
}

} // namespace welkin::formspec
