#pragma once

#include "formspec/source.h"

namespace welkin::ui {

/// With every byte that is not ASCII percent-encoded, so that no letter can pass for another.
std::string spelled_out(std::string_view link);
/// The server that a browser would go to, without what a link may put before it to mislead.
std::string_view host_of(std::string_view link);

/// A form that asks whether to open a web link. It sends the field `open` if the player agrees.
formspec::Source link_question(std::string_view link);

} // namespace welkin::ui
