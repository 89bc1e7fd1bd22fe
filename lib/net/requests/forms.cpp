#include "net/requests/forms.h"

#include "net/requests/command.h"

#include <algorithm>

namespace welkin::net::request {
namespace {

Outgoing with_fields(wire::Writer& out, const std::map<std::string, std::string>& fields) {
    const auto fits = [](const auto& field) { return field.first.size() <= 0xffff; };
    out.u16(std::ranges::count_if(fields, fits));
    for (const auto& field : fields)
        if (fits(field))
            out.string16(field.first).string32(field.second);
    return {play, true, out.take()};
}

} // namespace

Outgoing form_fields(std::string_view form_name, const std::map<std::string, std::string>& fields) {
    return with_fields(command(0x3c).string16(form_name), fields);
}

Outgoing node_fields(glm::ivec3 node, const std::map<std::string, std::string>& fields) {
    return with_fields(command(0x3b).vec3_s16(node).string16(""), fields);
}

Outgoing respawn() {
    return {play, true, command(0x38).take()};
}

} // namespace welkin::net::request
