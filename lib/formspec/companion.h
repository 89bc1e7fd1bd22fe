#pragma once

#include "formspec/input.h"
#include "paint/list.h"

namespace welkin::formspec {

/// What elements share across a whole form, such as the stack at the pointer. It outlives their layouts: see
/// Form::companion.
class Companion {
public:
    virtual ~Companion() = default;

    /// The elements are about to be replaced, so forget them.
    virtual void begin_layout() {}
    virtual void advance(double /*seconds*/) {}
    /// Gets every move and release, and each press or wheel turn that no element used, anywhere in the window.
    /// Returns whether it used the event. An unused click beside the form closes it.
    virtual bool point(const Pointer& /*pointer*/) { return false; }
    /// Over everything, unclipped.
    virtual void paint(paint::List& /*list*/) {}
};

} // namespace welkin::formspec
