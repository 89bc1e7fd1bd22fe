#include "mesh/appearance.h"

#include "media/texture.h"
#include "mesh/color_chart.h"
#include "mesh/draw_rules.h"
#include "mesh/parallel.h"

#include <fmt/core.h>

namespace welkin::mesh {
namespace {

using content::AlphaMode;
using content::DrawType;
using content::TileDefinition;

void finish_coat(Coat& coat, TextureSlot slot, AlphaMode alpha) {
    coat.slot = slot;
    coat.visible = alpha == AlphaMode::opaque || slot.coverage != Coverage::empty;
    if (alpha == AlphaMode::opaque || slot.coverage == Coverage::solid || !coat.visible)
        coat.pass = Pass::opaque;
    else
        coat.pass = alpha == AlphaMode::blend && slot.coverage == Coverage::partial ? Pass::translucent : Pass::cutout;
}

bool uses_palette(content::Param2 kind) {
    using enum content::Param2;
    return kind == color || kind == color_facedir || kind == color_four_dir || kind == color_wallmounted ||
           kind == color_degrotate;
}

} // namespace

std::array<content::Color, 256> stretched_palette(const media::Image& image) {
    std::array<content::Color, 256> palette;
    const std::size_t run = std::max<std::size_t>(palette.size() / image.pixels.size(), 1);
    for (std::size_t value = 0; value < palette.size(); ++value)
        palette[value] = value / run < image.pixels.size() ? image.pixels[value / run] : content::white;
    return palette;
}

Appearance::Appearance(std::shared_ptr<const content::NodeTable> nodes, const media::Library& library,
                       const ModelLoader& load_model, const Options& options, std::vector<std::string>& problems)
    : nodes_(std::move(nodes)) {
    for (std::size_t id = 0; id < nodes_->id_limit(); ++id)
        looks_.push_back(basic_look((*nodes_)[id], options));
    load_models(load_model, problems);
    load_tiles(library, options, problems);
    load_palettes(library, problems);
    derive_traits();
}

void Appearance::load_tiles(const media::Library& library, const Options& options, std::vector<std::string>& problems) {
    std::vector<TileDefinition> wanted;
    std::vector<std::pair<Coat*, AlphaMode>> coats;
    const auto want = [&](Coat& coat, const TileDefinition& definition, AlphaMode alpha) {
        if (definition.texture.empty())
            return;
        coat.color = definition.color;
        wanted.push_back(definition);
        coats.emplace_back(&coat, alpha);
    };
    const auto want_base = [&](Tile& tile, const TileDefinition& definition, AlphaMode alpha) {
        tile.two_sided = !definition.backface_culling;
        tile.repeats = !options.smooths_texels() || (definition.tiles_across && definition.tiles_down);
        tile.world_span = definition.world_aligned ? definition.scale : 0;
        want(tile.base, definition, alpha);
    };

    for (NodeLook& look : looks_) {
        if (look.draw_type == DrawType::airlike)
            continue;
        const content::NodeDefinition& node = *look.definition;
        const AlphaMode alpha = alpha_mode(look, options);
        for (int index = 0; index < 6; ++index) {
            const TileDefinition base = effective_tile(node, index, options);
            want_base(look.tiles[index], base, alpha);
            TileDefinition overlay = node.overlay_tiles[index];
            overlay.tiles_across = base.tiles_across;
            overlay.tiles_down = base.tiles_down;
            want(look.tiles[index].overlay, overlay, alpha == AlphaMode::opaque ? AlphaMode::clip : alpha);
        }
        const bool sways = look.draw_type == DrawType::plantlike_rooted && node.waving != content::Waving::none;
        for (std::size_t index = 0; index < look.special_tiles.size(); ++index)
            want_base(look.special_tiles[index], node.special_tiles[index], sways ? AlphaMode::clip : alpha);
    }

    PackedTiles packed = pack_tiles(wanted, library, options, problems);
    for (std::size_t index = 0; index < coats.size(); ++index)
        finish_coat(*coats[index].first, packed.slots[index], coats[index].second);
    // An overlay must be drawn after its base.
    for (NodeLook& look : looks_)
        for (Tile& tile : look.tiles)
            if (tile.overlay.visible)
                tile.overlay.pass = std::max({tile.overlay.pass, tile.base.pass, Pass::cutout});
    std::vector<TileTextures::Array>& arrays = packed.textures.arrays;
    finish_coat(chart_tile_.base, {static_cast<std::uint16_t>(arrays.size()), 0, Coverage::solid}, AlphaMode::opaque);
    arrays.push_back({glm::ivec2(color_chart::side), glm::bvec2(true), {{{color_chart::image()}}}});
    textures_ = std::make_shared<const TileTextures>(std::move(packed.textures));
}

void Appearance::load_palettes(const media::Library& library, std::vector<std::string>& problems) {
    std::map<std::string_view, decltype(NodeLook::palette)> palettes;
    for (NodeLook& look : looks_) {
        const std::string& name = look.definition->palette;
        if (name.empty() || !uses_palette(look.definition->param2))
            continue;
        auto& palette = palettes[name];
        if (!palette) {
            const media::Texture texture = media::build_texture(name, library);
            problems.insert(problems.end(), texture.problems.begin(), texture.problems.end());
            palette = std::make_shared<const std::array<content::Color, 256>>(stretched_palette(texture.image));
        }
        look.palette = palette;
    }
}

void Appearance::load_models(const ModelLoader& load_model, std::vector<std::string>& problems) {
    std::map<std::string, std::vector<NodeLook*>> users;
    for (NodeLook& look : looks_)
        if (look.draw_type == DrawType::mesh)
            users[look.definition->mesh].push_back(&look);
    const std::vector<std::pair<std::string, std::vector<NodeLook*>>> files(users.begin(), users.end());

    std::vector<std::string> errors(files.size());
    parallel_for(files.size(), [&](std::size_t index) {
        try {
            const auto model = std::make_shared<const media::Model>(load_model(files[index].first));
            for (NodeLook* look : files[index].second)
                look->model = model;
        } catch (const wire::FormatError& error) {
            errors[index] = fmt::format("node {}: {}", files[index].second[0]->definition->name, error.what());
        }
    });
    std::erase(errors, "");
    problems.insert(problems.end(), errors.begin(), errors.end());
}

void Appearance::derive_traits() {
    // Every possible id has an entry, so that the mesher checks no bounds.
    traits_.assign(std::size_t{1} << 16, basic_traits(looks_[content::unknown_id], options()));
    std::map<std::pair<std::string_view, std::string_view>, std::uint8_t> liquids;
    for (std::size_t id = 0; id < looks_.size(); ++id) {
        Traits& traits = traits_[id] = basic_traits(looks_[id], options());
        if (!traits.source && looks_[id].draw_type != DrawType::flowing_liquid)
            continue;
        const content::NodeDefinition& node = *looks_[id].definition;
        const std::string_view source = node.liquid_source.empty() ? node.name : node.liquid_source;
        // Past 255 liquids, the rest share one number and join up with each other.
        const auto next = static_cast<std::uint8_t>(std::min<std::size_t>(liquids.size() + 1, 255));
        traits.liquid = liquids.try_emplace({source, node.liquid_flowing}, next).first->second;
        if (traits.source && (!sources_[traits.liquid] || node.name == source))
            sources_[traits.liquid] = id;
    }
    traits_[content::ignore_id] = {.passes_light = true};
}

} // namespace welkin::mesh
