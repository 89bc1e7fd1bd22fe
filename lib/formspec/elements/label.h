#pragma once

#include "formspec/builder.h"

namespace welkin::formspec {

/// One line of untranslated text, at the top left of `area`.
void add_caption(Builder& builder, const paint::Rect& area, std::string_view marked, const Style& style);

} // namespace welkin::formspec
