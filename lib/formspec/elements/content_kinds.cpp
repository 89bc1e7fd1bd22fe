#include "formspec/elements/content_kinds.h"

namespace welkin::formspec {

std::span<const Kind> content_kinds() {
    static constexpr Kind kinds[] = {
        {"hypertext", 4, 4, read_hypertext},
        {"hypertip", 5, 6, read_hypertip},
        {"list", 4, 5, read_list},
        {"listcolors", 2, 5, read_list_colors},
        {"listring", 1, 2, read_list_ring},
        {"model", 5, 10, read_model},
        {"table", 4, 5, read_table},
        {"tablecolumns", 1, Kind::unlimited, read_table_columns},
        {"tableoptions", 1, Kind::unlimited, read_table_options},
        {"textlist", 4, 6, read_text_list},
    };
    return kinds;
}

} // namespace welkin::formspec
