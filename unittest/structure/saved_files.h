#pragma once

#include "sqlite/database.h"
#include "wire/compression.h"
#include "wire/writer.h"
#include "world/block.h"

/// Writes Luanti's files. A node's content is an index into `names`.
namespace welkin::test {

using Names = std::vector<std::string>;

inline std::string node_bytes(std::span<const world::Node> nodes) {
    wire::Writer out;
    for (const world::Node& node : nodes)
        out.u16(node.content);
    for (const world::Node& node : nodes)
        out.u8(node.param1);
    for (const world::Node& node : nodes)
        out.u8(node.param2);
    return out.take();
}

/// param1 is a node's chance. `layers` are those of the layers; all certain if empty.
inline std::string schematic_file(glm::ivec3 size, const Names& names, const std::vector<world::Node>& nodes,
                                  int version = 4, const std::string& layers = "") {
    wire::Writer out;
    out.bytes("MTSM").u16(version).vec3_s16(size);
    if (version >= 3)
        out.bytes(layers.empty() ? std::string(size.y, '\x7f') : layers);
    out.u16(names.size());
    for (const std::string& name : names)
        out.string16(name);
    return out.bytes(wire::deflate_zlib(node_bytes(nodes))).take();
}

inline std::string saved_block(const Names& names, const world::BlockNodes& nodes, int format = 29,
                               std::uint8_t flags = 0) {
    wire::Writer list;
    list.u32(1234).u8(0).u16(names.size());
    for (std::size_t id = 0; id < names.size(); ++id)
        list.u16(id).string16(names[id]);
    wire::Writer out;
    out.u8(flags).bytes(format >= 27 ? "\xff\xff" : "");
    if (format >= 29) {
        out.bytes(list.take()).u8(2).u8(2).bytes(node_bytes(nodes)).u8(0);
        return static_cast<char>(format) + wire::deflate_zstd(out.take());
    }
    out.u8(2).u8(2).bytes(wire::deflate_zlib(node_bytes(nodes))).bytes(wire::deflate_zlib("metadata"));
    out.u8(0).u16(1).u8(7).s32(1).s32(2).s32(3).string16("an entity");
    return static_cast<char>(format) + out.bytes(list.take()).u8(10).u16(0).take();
}

inline world::BlockNodes all_of(world::Node node) {
    world::BlockNodes nodes;
    nodes.fill(node);
    return nodes;
}

inline void write_map(const std::filesystem::path& file, const world::PositionMap<std::string>& blocks,
                      bool axis_columns = false) {
    sqlite::Database database(file, sqlite::Access::create);
    database.execute(axis_columns ? "CREATE TABLE blocks (x INTEGER, y INTEGER, z INTEGER, data BLOB)"
                                  : "CREATE TABLE blocks (pos INT PRIMARY KEY, data BLOB)");
    for (const auto& [at, bytes] : blocks) {
        if (axis_columns)
            database.query("INSERT INTO blocks VALUES (?, ?, ?, ?)")
                .bind(at.x)
                .bind(at.y)
                .bind(at.z)
                .bind_blob(bytes)
                .step();
        else
            database.query("INSERT INTO blocks VALUES (?, ?)")
                .bind(at.z * 0x1000000LL + at.y * 0x1000LL + at.x)
                .bind_blob(bytes)
                .step();
    }
}

} // namespace welkin::test
