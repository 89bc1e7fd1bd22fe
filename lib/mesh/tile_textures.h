#pragma once

#include "content/node_definition.h"
#include "media/image.h"
#include "mesh/options.h"

#include <span>

namespace welkin::media {
class Library;
}

namespace welkin::mesh {

/// What a texture's alpha holds, which decides the cheapest pass that draws it right.
enum class Coverage : std::uint8_t { empty, solid, holes, partial };

struct TextureSlot {
    std::uint16_t array = 0;
    std::uint16_t layer = 0;
    Coverage coverage = Coverage::empty;
};

/// The textures of all tiles, as arrays of same-sized layers.
struct TileTextures {
    struct Layer {
        /// More than one if animated. They keep their own size, and are stretched to the array's as it is filled.
        std::vector<media::Image> frames;
        double seconds_per_frame = 0;

        std::size_t frame_at(double seconds) const;
    };
    struct Array {
        glm::ivec2 size;
        glm::bvec2 repeats;
        std::vector<Layer> layers;
    };

    std::vector<Array> arrays;
    Options options;
};

struct PackedTiles {
    TileTextures textures;
    std::vector<TextureSlot> slots; ///< One for each tile asked for.
};

/// Builds each distinct texture once, on all cores. One that is bad or too large becomes a placeholder and a line in
/// `problems`.
PackedTiles pack_tiles(std::span<const content::TileDefinition> tiles, const media::Library& library,
                       const Options& options, std::vector<std::string>& problems);

} // namespace welkin::mesh
