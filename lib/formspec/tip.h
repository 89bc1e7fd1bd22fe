#pragma once

#include "text/layout.h"

namespace welkin::formspec {

class Form;

/// Shown over the form while the pointer rests on something.
class Tip {
public:
    virtual ~Tip() = default;
    virtual void paint(paint::List& list, Form& form) = 0;
};

struct TipColors {
    paint::Color background{110, 130, 60, 255};
    paint::Color text = paint::white;
};

/// Text in a box beside the pointer. It is laid out when it is first shown.
class TextTip : public Tip {
public:
    /// The text is untranslated, with its escapes.
    TextTip(std::string marked, TipColors colors) : marked_(std::move(marked)), colors_(colors) {}

    void paint(paint::List& list, Form& form) override;
    const std::string& marked() const { return marked_; }

private:
    std::string marked_;
    TipColors colors_;
    std::optional<text::Layout> layout_;
};

} // namespace welkin::formspec
