#pragma once

#include "formspec/element.h"

namespace welkin::formspec {

/// Acts when the left button or a key is let go, as long as it was pressed here.
class Clickable : public Element {
public:
    using Element::Element;

    bool point(const Pointer& pointer) override;
    bool press(const Keystroke& stroke) override;
    void release(Key key) override;
    void blur() override { is_down_ = false; }
    void inherit(Element& earlier, Renewal renewal) override;

protected:
    virtual void click() = 0;
    bool is_down() const { return is_down_; }

private:
    bool is_down_ = false;
};

} // namespace welkin::formspec
