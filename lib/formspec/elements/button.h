#pragma once

#include "formspec/builder.h"

namespace welkin::formspec {

/// Submits the form and tries to close it, but is no field itself.
void add_proceed_button(Builder& builder, const paint::Rect& area);

} // namespace welkin::formspec
