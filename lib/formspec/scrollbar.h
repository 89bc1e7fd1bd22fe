#pragma once

#include "formspec/input.h"
#include "paint/list.h"

namespace welkin::formspec {

class Form;

/// A scroll bar, for the element of that name and for any element with more to show than fits.
class Scrollbar {
public:
    enum class Arrows : std::uint8_t { if_roomy, shown, hidden };
    struct Options {
        bool is_vertical = true;
        int min = 0;
        int max = 0;
        int small_step = 10;
        int large_step = 100;
        /// The share of the track that the thumb fills.
        float thumb = 0;
        Arrows arrows = Arrows::if_roomy;
    };

    explicit Scrollbar(const Form& form) : form_(&form) {}

    void configure(const Options& options);
    /// Makes it scroll, in pixels, through `content` in a view of height `view`.
    void fit(float content, float view, float line);
    const Options& options() const { return options_; }
    bool can_scroll() const { return options_.max > options_.min; }

    /// In the window. Call it before pointing and painting.
    void place(const paint::Rect& area) { area_ = area; }
    /// Along the right edge of `host`, at the usual width.
    void place_within(const paint::Rect& host);
    const paint::Rect& area() const { return area_; }

    int value() const { return value_; }
    /// At once. The wheel, keys and arrows glide.
    void set_value(double value);
    /// Where the view is, while it glides towards the value.
    double shown_value() const { return shown_; }
    /// Takes over another's value and any drag.
    void inherit(const Scrollbar& earlier);
    bool is_held() const { return held_ != Part::none; }

    /// Uses a left press in its area and what follows, and a wheel turn anywhere if it can scroll.
    bool point(const Pointer& pointer);
    bool press(const Keystroke& stroke);
    void advance(double seconds);
    void paint(paint::List& list) const;

private:
    enum class Part : std::uint8_t { none, back, thumb, forward };

    int axis() const { return options_.is_vertical ? 1 : 0; }
    double range() const { return static_cast<double>(options_.max) - options_.min; }
    float arrow_length() const;
    float thumb_length() const;
    float travel() const;
    paint::Rect area_of(Part part) const;
    void glide_to(double value);
    void step_by_arrow();
    void drag_to(glm::vec2 position);

    const Form* form_;
    Options options_;
    paint::Rect area_;
    int value_ = 0;
    double shown_ = 0;
    Part held_ = Part::none;
    float grip_ = 0; ///< From the start of the thumb to the pointer.
    double until_repeat_ = 0;
};

} // namespace welkin::formspec
