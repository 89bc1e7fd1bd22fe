#pragma once

#include "formspec/elements/kinds.h"

namespace welkin::formspec {

Reader read_list, read_list_colors, read_list_ring;
Reader read_table, read_table_columns, read_table_options, read_text_list;
Reader read_hypertext, read_hypertip;
Reader read_model;

} // namespace welkin::formspec
