#include "formspec/elements/kinds.h"
#include "formspec/skin.h"
#include "text/fonts.h"
#include "wire/format_error.h"

namespace welkin::formspec {
namespace {

// In pixels.
constexpr float caption_margins = 20;
/// By which the open tab stands out.
constexpr float lift = 2;

class TabHeader : public Element {
public:
    struct Spec {
        std::vector<text::Layout> captions;
        std::size_t open = 0;
        paint::Color text_color;
        bool has_border;
    };

    TabHeader(Setup setup, Spec spec) : Element(std::move(setup), Role::tabs), spec_(std::move(spec)) {
        is_clipped = false;
        for (const text::Layout& caption : spec_.captions)
            starts_.push_back(starts_.back() + caption.size().x + caption_margins);
        has_arrows_ = lift + starts_.back() > rect.width();
        center_open_tab();
    }

    void paint(paint::List& list) override {
        const paint::Clip within(list, rect);
        for (std::size_t tab = first_; tab < count() && !area_of(tab).empty(); ++tab)
            if (tab != spec_.open)
                paint_tab(list, tab, area_of(tab));
        if (const paint::Rect open = area_of(spec_.open); spec_.open >= first_ && !open.empty())
            paint_tab(list, spec_.open, {open.min - lift, open.max + glm::vec2(lift, 0)});
        if (spec_.has_border)
            list.fill({{rect.min.x, rect.max.y - 1}, rect.max}, skin::shadow);
        if (has_arrows_)
            for (const int way : {-1, 1})
                skin::paint_arrow_button(list, arrow(way), {way, 0}, form().screen().scale(), held_arrow_ == way,
                                         can_scroll(way));
    }

    bool point(const Pointer& pointer) override {
        if (pointer.kind == Pointer::Kind::wheel && has_arrows_) {
            scroll(pointer.wheel > 0 ? -1 : 1);
            return true;
        }
        if (pointer.is_left_press()) {
            for (const int way : {-1, 1})
                if (has_arrows_ && arrow(way).contains(pointer.position))
                    scroll(held_arrow_ = way);
            return is_pressed_ = true;
        }
        if (!pointer.is_left_release() || !is_pressed_)
            return false;
        for (std::size_t tab = first_; tab < count() && held_arrow_ == 0; ++tab) {
            if (area_of(tab).contains(pointer.position)) {
                open(tab);
                break;
            }
        }
        held_arrow_ = 0;
        is_pressed_ = false;
        return true;
    }

    bool press(const Keystroke& stroke) override {
        if (stroke.key != Key::tab || !stroke.control || count() < 2)
            return false;
        open((spec_.open + (stroke.shift ? count() - 1 : 1)) % count());
        return true;
    }

    std::optional<std::string> report(const Element* cause) override {
        return cause == this ? std::optional(std::to_string(spec_.open + 1)) : std::nullopt;
    }

    void inherit(Element& earlier, Renewal renewal) override {
        const auto& before = static_cast<TabHeader&>(earlier);
        is_pressed_ = before.is_pressed_;
        held_arrow_ = before.held_arrow_;
        if (renewal == Renewal::same_text && before.spec_.open < count()) {
            spec_.open = before.spec_.open;
            center_open_tab();
        }
    }

private:
    std::size_t count() const { return spec_.captions.size(); }

    paint::Rect arrow(int way) const {
        const float width = std::min(whole(15 * form().screen().scale()), rect.height());
        const float left = rect.max.x - whole(2.5F * width) - 1 + (way > 0 ? width + 1 : 0);
        return {{left, rect.min.y + lift + 1}, {left + width, rect.max.y + 1}};
    }

    /// The width that the tabs have.
    float room() const { return (has_arrows_ ? arrow(-1).min.x - lift : rect.max.x) - rect.min.x - lift; }

    /// It reaches below the header, which cuts it off.
    paint::Rect area_of(std::size_t tab) const {
        const glm::vec2 from(starts_[tab] - starts_[first_], 0);
        const glm::vec2 to(std::min(starts_[tab + 1] - starts_[first_], room()), rect.height());
        return paint::Rect{from, to}.moved(rect.min + lift);
    }

    void paint_tab(paint::List& list, std::size_t tab, const paint::Rect& area) const {
        const auto [min, max] = area;
        list.fill({{min.x + 1, min.y}, {max.x - 2, min.y + 1}}, skin::edge);
        list.fill({{min.x, min.y + 1}, {min.x + 1, max.y}}, skin::edge);
        list.fill({min + 1.0F, {max.x - 2, max.y}}, skin::face);
        list.fill({{max.x - 2, min.y + 1}, {max.x - 1, max.y}}, skin::shadow);
        list.fill({{max.x - 1, min.y + 2}, max}, skin::soft_shadow);
        const paint::Clip within(list, area);
        spec_.captions[tab].paint(list, min + whole((area.size() - spec_.captions[tab].size()) / 2.0F),
                                  spec_.text_color);
    }

    bool can_scroll(int way) const {
        return way < 0 ? first_ > 0 : first_ + 1 < count() && starts_.back() - starts_[first_] > room();
    }

    void scroll(int way) {
        if (can_scroll(way))
            first_ += way;
    }

    void center_open_tab() {
        const float middle = (starts_[spec_.open] + starts_[spec_.open + 1]) / 2;
        for (first_ = 0; first_ < spec_.open && middle - starts_[first_ + 1] > room() / 2 && can_scroll(1);)
            ++first_;
    }

    void open(std::size_t tab) {
        if (tab == spec_.open)
            return;
        spec_.open = tab;
        center_open_tab();
        form().submit(this);
    }

    Spec spec_;
    /// Of each tab, and then the end of the last.
    std::vector<float> starts_{0};
    bool has_arrows_ = false;
    std::size_t first_ = 0;
    bool is_pressed_ = false;
    int held_arrow_ = 0;
};

/// A header stands on its position.
paint::Rect area_of_header(const Builder& builder, std::string_view position, std::optional<std::string_view> size) {
    const Grid& grid = builder.grid();
    glm::vec2 extent(builder.page().rect.width(), 2 * grid.half_button);
    if (size && size->find(',') != std::string_view::npos)
        extent = whole(to_pair(*size) * grid.slot);
    else if (size)
        extent.y = whole(to_float(*size) * grid.slot);
    const glm::vec2 foot =
        grid.is_real ? grid.corner(to_pair(position)) : (grid.offset + to_pair(position)) * grid.spacing;
    return paint::Rect::at(whole(foot - glm::vec2(0, extent.y)), extent);
}

} // namespace

void read_tabheader(Builder& builder, const Tag& tag) {
    const bool has_size = tag.size() > 6;
    if (tag.size() == 5)
        throw wire::FormatError("it has `transparent` without `draw_border`");
    if (has_size && !builder.grid().is_real)
        throw wire::FormatError("a size needs real coordinates");
    const std::size_t name = has_size ? 2 : 1;
    const Style style = builder.style(tag.type, tag[name]);
    TabHeader::Spec spec{.text_color = style.color("textcolor", paint::white), .has_border = tag[name + 4] != "false"};

    const std::vector<std::string_view> captions = split(tag[name + 1], ',');
    builder.spend_elements(captions.size());
    for (const std::string_view caption : captions)
        spec.captions.emplace_back(builder.host().fonts().font(),
                                   text::Rich{builder.form().rich(unescape(caption)).text});
    if (const int open = to_int(tag[name + 2]); open >= 1 && static_cast<std::size_t>(open) <= captions.size())
        spec.open = open - 1;
    builder.add<TabHeader>(tag[name], area_of_header(builder, tag[0], has_size ? std::optional(tag[1]) : std::nullopt),
                           style, std::move(spec));
}

} // namespace welkin::formspec
