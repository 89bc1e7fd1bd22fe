#include "sky/carrier.h"

#include "wire/reader.h"

#include <utility>

namespace welkin::sky {
namespace {

constexpr std::string_view magic = "\x89SKY";
constexpr std::size_t max_packet_bytes = 32 << 20;

} // namespace

bool Carrier::is_piece(std::string_view hud_name) {
    return hud_name.starts_with(magic) && hud_name.size() > magic.size();
}

std::optional<std::string> Carrier::receive(std::string_view piece) {
    wire::Reader in(piece);
    in.skip(magic.size());
    const bool more = in.boolean();
    too_long_ = too_long_ || packet_.size() + in.remaining() > max_packet_bytes;
    if (!too_long_)
        packet_ += in.rest();
    if (more)
        return std::nullopt;

    std::string packet = std::exchange(packet_, {});
    if (std::exchange(too_long_, false))
        throw wire::FormatError("a sky packet is longer than 32 MiB");
    return packet;
}

} // namespace welkin::sky
