#include "recording/recording.h"

#include "wire/compression.h"
#include "wire/writer.h"

namespace welkin::test {
namespace {

std::string blank_others_media(std::string_view packet) {
    wire::Reader in(packet);
    if (packet.empty() || in.u16() != 0x38)
        return std::string(packet);
    wire::Writer out;
    out.u16(0x38).bytes(in.bytes(8));
    while (!in.at_end()) {
        const std::string_view name = in.string16();
        const std::string_view data = in.string32();
        const bool ours = name.starts_with("probe_") || name.starts_with("sky_layers_");
        out.string16(name).string32(ours ? std::string(data) : wire::deflate_zstd(""));
    }
    return out.take();
}

} // namespace

Recording with_our_media_only(Recording recording) {
    for (std::string& packet : recording)
        packet = blank_others_media(packet);
    return recording;
}

std::string pack_recording(const Recording& recording) {
    wire::Writer out;
    for (const std::string& packet : recording)
        out.string32(packet);
    return wire::deflate_zstd(out.take());
}

Recording unpack_recording(std::string_view bytes) {
    const std::string packets = wire::inflate_zstd(bytes, 1 << 30);
    Recording recording;
    for (wire::Reader in(packets); !in.at_end();)
        recording.emplace_back(in.string32());
    return recording;
}

std::vector<std::string> Recorder::receive() {
    std::vector<std::string> packets = inner_->receive();
    received_.insert(received_.end(), packets.begin(), packets.end());
    return packets;
}

std::vector<std::string> Replayer::receive() {
    std::vector<std::string> packets;
    for (; !recording_.empty() && !recording_.front().empty(); recording_.pop_front())
        packets.push_back(std::move(recording_.front()));
    return packets;
}

} // namespace welkin::test
