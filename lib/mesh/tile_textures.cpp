#include "mesh/tile_textures.h"

#include "media/texture.h"
#include "mesh/parallel.h"
#include "mesh/tile_frames.h"
#include "mesh/vertex.h"

#include <fmt/core.h>
#include <glm/common.hpp>

#include <cmath>
#include <map>
#include <tuple>

namespace welkin::mesh {
namespace {

using content::TileDefinition;

/// Every GL 3.3 driver in use allows this.
constexpr int max_side = 4096;
/// Of all tiles together: 2 GiB.
constexpr std::size_t max_texels = std::size_t{1} << 29;
/// Sizes that divide this share its array, as fewer arrays mean fewer draws.
constexpr int usual_side = 16;

struct Built {
    const TileDefinition* tile;
    TileTextures::Layer layer;
    TextureSlot slot;
    std::vector<std::string> problems;
};

/// With no filter, nothing past a texture's edge is ever read, so all may repeat and share arrays.
glm::bvec2 repeats_of(const TileDefinition& tile, const Options& options) {
    return options.smooths_texels() ? glm::bvec2(tile.tiles_across, tile.tiles_down) : glm::bvec2(true);
}

glm::ivec2 stored_size(glm::ivec2 size, const Options& options) {
    if (options.bilinear || options.trilinear)
        size *= (options.texture_min_size - 1) / std::max(size.x, size.y) + 1;
    else if (usual_side % size.x == 0 && usual_side % size.y == 0)
        size = glm::ivec2(usual_side);
    return glm::min(size, max_side);
}

void build(Built& built, const media::Library& library, const Options& options, std::atomic<std::size_t>& texels) {
    const auto refuse = [&] {
        built.problems = {
            fmt::format("texture {:.200}: node textures are past the limit of 2 GiB", built.tile->texture)};
        built.layer = {{media::Image(glm::ivec2(usual_side), {255, 0, 255, 255})}};
        built.slot.coverage = Coverage::solid;
    };
    if (texels > max_texels)
        return refuse();
    media::Texture texture = media::build_texture(built.tile->texture, library);
    built.problems = std::move(texture.problems);
    built.layer = cut_frames(std::move(texture.image), built.tile->animation);
    built.slot.coverage = coverage_of(built.layer.frames);

    const glm::ivec2 size = stored_size(built.layer.frames[0].size, options);
    if ((texels += built.layer.frames.size() * size.x * size.y) > max_texels)
        return refuse();
    if (options.smooths_texels() || options.mip_map)
        for (media::Image& frame : built.layer.frames)
            bleed_colors(frame);
}

} // namespace

std::size_t TileTextures::Layer::frame_at(double seconds) const {
    if (seconds_per_frame <= 0)
        return 0;
    return static_cast<std::size_t>(std::fmod(seconds / seconds_per_frame, static_cast<double>(frames.size())));
}

PackedTiles pack_tiles(std::span<const TileDefinition> tiles, const media::Library& library, const Options& options,
                       std::vector<std::string>& problems) {
    std::vector<Built> distinct;
    std::vector<std::size_t> index_of_tile;
    std::map<std::tuple<std::string_view, content::Animation::Kind, int, int, float, bool, bool>, std::size_t> seen;
    for (const TileDefinition& tile : tiles) {
        const auto& [kind, shape, seconds] = tile.animation;
        const glm::bvec2 repeats = repeats_of(tile, options);
        const auto [entry, is_new] =
            seen.try_emplace({tile.texture, kind, shape.x, shape.y, seconds, repeats.x, repeats.y}, distinct.size());
        if (is_new)
            distinct.push_back({&tile});
        index_of_tile.push_back(entry->second);
    }

    std::atomic<std::size_t> texels = 0;
    parallel_for(distinct.size(), [&](std::size_t index) { build(distinct[index], library, options, texels); });

    PackedTiles packed{{.options = options}};
    std::vector<TileTextures::Array>& arrays = packed.textures.arrays;
    std::map<std::tuple<int, int, bool, bool>, std::size_t> open_arrays;
    const std::size_t capacity = std::min(options.max_texture_layers, Vertex::max_layers);
    for (Built& built : distinct) {
        const glm::ivec2 size = stored_size(built.layer.frames[0].size, options);
        const glm::bvec2 repeats = repeats_of(*built.tile, options);
        const auto [entry, is_new] = open_arrays.try_emplace({size.x, size.y, repeats.x, repeats.y});
        if (is_new || arrays[entry->second].layers.size() == capacity) {
            entry->second = arrays.size();
            arrays.push_back({size, repeats});
        }
        std::vector<TileTextures::Layer>& layers = arrays[entry->second].layers;
        built.slot.array = entry->second;
        built.slot.layer = layers.size();
        layers.push_back(std::move(built.layer));
        problems.insert(problems.end(), built.problems.begin(), built.problems.end());
    }
    for (const std::size_t index : index_of_tile)
        packed.slots.push_back(distinct[index].slot);
    return packed;
}

} // namespace welkin::mesh
