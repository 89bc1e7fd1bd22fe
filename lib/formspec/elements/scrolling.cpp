#include "formspec/elements/kinds.h"
#include "formspec/scrollbar.h"

#include <cmath>
#include <utility>

namespace welkin::formspec {
namespace {

/// As `scrollbaroptions[]` leaves them.
struct BarNotes {
    Scrollbar::Options options{.max = 1000};
    int thumb_size = 1;
};

class ScrollbarElement : public Element {
public:
    ScrollbarElement(Setup setup, const Scrollbar::Options& options, int value)
        : Element(std::move(setup), Role::control), bar_(form()), given_(value) {
        configure(options);
    }

    const Scrollbar& bar() const { return bar_; }
    void configure(const Scrollbar::Options& options) {
        bar_.configure(options);
        bar_.set_value(given_);
        reported_ = bar_.value();
    }
    /// Tells the server nothing.
    void move_by(double steps) {
        bar_.set_value(bar_.value() + steps);
        reported_ = bar_.value();
        is_players_ = true;
        form().arrange();
    }

    void paint(paint::List& list) override {
        bar_.place(rect);
        bar_.paint(list);
    }
    bool point(const Pointer& pointer) override {
        bar_.place(rect);
        return follow([&] { return bar_.point(pointer); });
    }
    bool press(const Keystroke& stroke) override {
        return follow([&] { return bar_.press(stroke); });
    }
    void advance(double seconds) override {
        follow([&] { return bar_.advance(seconds), true; });
    }

    std::optional<std::string> report(const Element* cause) override {
        is_players_ = cause == this || (is_players_ && dynamic_cast<const ScrollbarElement*>(cause));
        return (cause == this ? "CHG:" : "VAL:") + std::to_string(bar_.value());
    }

    void inherit(Element& earlier, Renewal renewal) override {
        const auto& before = static_cast<ScrollbarElement&>(earlier);
        const bool server_moved_it = given_ != before.given_ && given_ != before.bar_.value();
        if (renewal == Renewal::same_text || before.bar_.is_held() || (before.is_players_ && !server_moved_it)) {
            bar_.inherit(before.bar_);
            reported_ = bar_.value();
            is_players_ = before.is_players_;
        }
    }

private:
    template <typename Change>
    bool follow(Change change) {
        const double shown = bar_.shown_value();
        const bool result = change();
        if (std::exchange(reported_, bar_.value()) != bar_.value())
            form().submit(this);
        if (shown != bar_.shown_value())
            form().arrange();
        return result;
    }

    Scrollbar bar_;
    int given_;
    int reported_ = 0;
    /// The player has scrolled, and done nothing since that would have the server show other contents.
    bool is_players_ = false;
};

class ScrollContainer : public Element {
public:
    struct Spec {
        std::string scrollbar;
        int axis;
        float step; ///< Pixels for each unit of the scroll bar.
        /// After the contents, if they set the bar's range.
        std::optional<float> padding;
    };

    ScrollContainer(Setup setup, Spec spec)
        : Element(std::move(setup), Role::surface, Layer::top), spec_(std::move(spec)) {}

    const std::string& scrollbar_name() const { return spec_.scrollbar; }
    void contain(const Element& element) { extent_ = std::max(extent_, element.relative_rect.max[spec_.axis]); }
    void connect(ScrollbarElement& scrollbar) {
        scrollbar_ = &scrollbar;
        if (!spec_.padding || spec_.step == 0)
            return;
        const float content = extent_ + *spec_.padding;
        const float view = rect.size()[spec_.axis];
        Scrollbar::Options options = scrollbar.bar().options();
        options.min = 0;
        options.max = static_cast<int>(whole(std::ceil((content - view) / std::abs(spec_.step))));
        options.thumb = content > 0 ? view / content : 1;
        scrollbar.configure(options);
    }

    void paint(paint::List&) override {}
    bool point(const Pointer& pointer) override {
        return pointer.kind == Pointer::Kind::wheel && scrollbar_ && scrollbar_->point(pointer);
    }
    glm::vec2 scrolled() const override {
        glm::vec2 offset{};
        if (scrollbar_)
            offset[spec_.axis] = whole(static_cast<float>(-scrollbar_->bar().shown_value() * spec_.step));
        return offset;
    }
    void reveal(const Element& element) override {
        const float off_center = (element.rect.center() - rect.center())[spec_.axis];
        if (scrollbar_ && spec_.step != 0)
            scrollbar_->move_by(std::round(static_cast<double>(off_center) / spec_.step));
    }

private:
    Spec spec_;
    ScrollbarElement* scrollbar_ = nullptr;
    float extent_ = 0;
};

} // namespace

void read_scrollbar_options(Builder& builder, const Tag& tag) {
    auto& [options, thumb_size] = builder.notes<BarNotes>();
    for (const std::string_view option : tag.arguments) {
        const std::vector<std::string_view> parts = split(option, '=');
        if (parts.size() != 2)
            continue;
        const std::string_view key = trim(parts[0]);
        const std::string_view word = trim(parts[1]);
        const int number = to_int(word);
        if (key == "min")
            options.min = number;
        else if (key == "max")
            options.max = number;
        else if (key == "smallstep")
            options.small_step = number > 0 ? number : Scrollbar::Options().small_step;
        else if (key == "largestep")
            options.large_step = number > 0 ? number : Scrollbar::Options().large_step;
        else if (key == "thumbsize")
            thumb_size = std::max(number, 1);
        else if (key == "arrows")
            options.arrows = word == "show"   ? Scrollbar::Arrows::shown
                             : word == "hide" ? Scrollbar::Arrows::hidden
                                              : Scrollbar::Arrows::if_roomy;
    }
}

void read_scrollbar(Builder& builder, const Tag& tag) {
    auto [options, thumb_size] = builder.notes<BarNotes>();
    options.is_vertical = tag[2] == "vertical";
    options.thumb = static_cast<float>(thumb_size / std::max(1.0 + options.max - options.min, 1.0));
    builder.add<ScrollbarElement>(tag[3], builder.area(tag[0], tag[1], Legacy::cells), builder.style(tag.type, tag[3]),
                                  options, to_int(tag[4]));
}

void read_scroll_container(Builder& builder, const Tag& tag) {
    const Grid grid = builder.grid().as_real();
    const bool can_move = tag[3] == "vertical" || tag[3] == "horizontal";
    ScrollContainer::Spec spec{.scrollbar = std::string(tag[2]),
                               .axis = tag[3] == "vertical" ? 1 : 0,
                               .step = can_move ? grid.slot * (tag[4].empty() ? 0.1F : to_float(tag[4])) : 0};
    if (!tag[5].empty())
        spec.padding = whole(to_float(tag[5]) * grid.slot);
    const paint::Rect area = grid.area(to_pair(tag[0]), to_pair(tag[1]), Legacy::slots);
    builder.open_container({}, &builder.add<ScrollContainer>({}, area, {}, std::move(spec)));
}

void connect_scroll_containers(Builder& builder) {
    std::map<std::string_view, ScrollbarElement*> bars;
    std::vector<ScrollContainer*> containers;
    for (const auto& element : builder.page().elements) {
        if (element->container)
            static_cast<ScrollContainer*>(element->container)->contain(*element);
        if (auto* bar = dynamic_cast<ScrollbarElement*>(element.get()))
            bars.emplace(bar->name, bar);
        else if (auto* container = dynamic_cast<ScrollContainer*>(element.get()))
            containers.push_back(container);
    }
    for (ScrollContainer* container : containers)
        if (const auto bar = bars.find(container->scrollbar_name()); bar != bars.end())
            container->connect(*bar->second);
}

} // namespace welkin::formspec
