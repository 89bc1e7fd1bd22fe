#include "ui/forms/link_question.h"

#include "formspec/syntax.h"

#include <fmt/format.h>

namespace welkin::ui {

std::string spelled_out(std::string_view link) {
    std::string ascii;
    for (const unsigned char byte : link)
        ascii += byte < 0x80 ? std::string(1, static_cast<char>(byte)) : fmt::format("%{:02X}", byte);
    return ascii;
}

std::string_view host_of(std::string_view link) {
    // Browsers read a backslash as a slash, and pass over any number of them after the scheme.
    link.remove_prefix(std::min(link.find_first_not_of("/\\", link.find(':') + 1), link.size()));
    const std::string_view authority = link.substr(0, link.find_first_of("/\\?#"));
    return authority.substr(authority.rfind('@') + 1);
}

formspec::Source link_question(std::string_view link) {
    const std::string ascii = spelled_out(link);
    return {.text = fmt::format("formspec_version[6]size[10,5.2]bgcolor[#202020;both]"
                                "label[0.5,0.6;Open this site in your browser?]"
                                "style_type[textarea;font=mono,bold]textarea[0.45,1;9.1,1;;;{}]"
                                "style_type[textarea;font=mono;textcolor=#bbb]textarea[0.45,2.1;9.1,1.6;;;{}]"
                                "set_focus[cancel]button_exit[3.3,4;3,0.8;open;Open]"
                                "button_exit[6.5,4;3,0.8;cancel;Cancel]",
                                formspec::escape(host_of(ascii)), formspec::escape(ascii))};
}

} // namespace welkin::ui
