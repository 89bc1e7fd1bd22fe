#pragma once

#include "mesh/lighting.h"

namespace welkin::mesh {

/// A quad's geometry, before it is lit and packed. Corners are clockwise as seen from the front.
struct Patch {
    std::array<glm::vec3, 4> positions;
    std::array<glm::vec2, 4> uvs;
    std::array<std::uint8_t, 4> shades{255, 255, 255, 255};
    std::array<Wave, 4> waves{};
    const Tile* tile = nullptr;
    /// The side that lights should treat it as facing.
    std::uint8_t facing = any_facing;
    /// It faces exactly that way, so it can be skipped from behind without a look.
    bool axis_aligned = false;
    /// Its two triangles are not interchangeable with the other pair.
    bool fixed_split = false;
    bool front = true;
    bool back = false;
};

/// The node that a patch belongs to.
struct Owner {
    glm::ivec3 cell;
    content::Color color;
    std::uint8_t emission;
};

/// Packs patches into vertices, and sorts them into a BlockMesh.
class QuadSink {
public:
    explicit QuadSink(const Options& options) : lamps_are_separate_(options.lighting_style == LightingStyle::warm) {}

    void begin(glm::ivec3 block);
    /// The patch's positions are relative to the centre of its owner's cell.
    void add(const Patch& patch, const std::array<Light, 4>& lights, const Owner& owner);
    /// While one is given, translucent quads take their place in the order as if they lay in this cell.
    void order_as_one_cell(std::optional<glm::ivec3> cell) { common_cell_ = cell; }
    BlockMesh finish();

    glm::ivec3 first_node() const { return first_node_; }
    bool has_translucent() const { return !translucent_.empty(); }
    /// Only a block of very detailed models gets here. What is added after that is left out.
    bool is_full() const { return count_ >= max_quads; }

private:
    static constexpr std::size_t max_quads = 1 << 20; ///< 80 MiB.

    /// Quads that will be drawn together. They keep their memory from block to block.
    struct Bucket {
        Pass pass;
        std::uint16_t texture_array;
        std::array<std::vector<Quad>, facing_count> by_facing;
    };

    struct Translucent {
        TranslucentQuad place;
        /// How far it lies from its cell's centre, along its normal: 0 is the far wall, facing in.
        std::uint8_t outwardness;
    };

    Quad pack(const Patch& patch, const std::array<Light, 4>& lights, const Owner& owner);
    void add_coat(Quad quad, const Coat& coat, const Patch& patch, const Owner& owner, int first_corner);
    Translucent place_of(const Patch& patch, glm::ivec3 owner, const Coat& coat) const;
    std::vector<Quad>& bucket(const Coat& coat, int facing);

    bool lamps_are_separate_;
    glm::ivec3 first_node_{};
    glm::vec3 min_{};
    glm::vec3 max_{};
    std::size_t count_ = 0;
    std::vector<Bucket> buckets_;
    std::size_t buckets_in_use_ = 0;
    std::optional<glm::ivec3> common_cell_;
    std::vector<Quad> translucent_quads_;
    std::vector<Translucent> translucent_;
};

} // namespace welkin::mesh
