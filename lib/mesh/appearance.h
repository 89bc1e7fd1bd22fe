#pragma once

#include "content/node_table.h"
#include "media/model.h"
#include "mesh/block_mesh.h"
#include "mesh/tile_textures.h"

#include <functional>
#include <memory>

namespace welkin::mesh {

/// One texture on a face.
struct Coat {
    TextureSlot slot;
    Pass pass = Pass::opaque;
    bool visible = false;
    /// In place of the node's.
    std::optional<content::Color> color;
};

struct Tile {
    Coat base;
    Coat overlay;
    bool two_sided = false;
    bool repeats = true;
    /// If not 0, the texture is fixed to the world and spans this many nodes.
    std::uint8_t world_span = 0;

    bool is_translucent() const { return base.pass == Pass::translucent || overlay.pass == Pass::translucent; }
};

/// What the mesher asks of every node, small enough that a whole game's table stays in cache.
struct Traits {
    bool hides_neighbors : 1 = false; ///< Fills its cell, and nothing shows through.
    bool cube : 1 = false;            ///< Drawn as faces that may merge.
    bool shaped : 1 = false;          ///< Drawn from a Shape.
    bool source : 1 = false;
    bool holds_light : 1 = false;
    bool passes_light : 1 = false;
    bool may_hold_water : 1 = false;
    bool floods : 1 = false; ///< Empty space, that water beside it would run into.
    std::uint8_t emission = 0;
    /// Liquids with one number join up. 0 for none.
    std::uint8_t liquid = 0;
    /// The bits of param2 that change the looks.
    std::uint8_t param2_mask = 0;
};
static_assert(sizeof(Traits) == 4);

struct NodeLook {
    const content::NodeDefinition* definition = nullptr;
    /// With the player's settings applied, so never one of the optional types.
    content::DrawType draw_type = content::DrawType::airlike;
    content::Waving waving = content::Waving::none;
    std::array<Tile, 6> tiles;
    std::array<Tile, 2> special_tiles;
    std::shared_ptr<const std::array<content::Color, 256>> palette;
    std::shared_ptr<const media::Model> model;
    bool always_holds_water = false;
    int rail_group = 0;

    content::Color color(std::uint8_t param2) const { return palette ? (*palette)[param2] : definition->color; }
};

/// Each texel stands for an equal run of the 256 values of param2.
std::array<content::Color, 256> stretched_palette(const media::Image& image);

/// Throws wire::FormatError. Called from several threads.
using ModelLoader = std::function<media::Model(const std::string& file_name)>;

/// How each node of a game looks: its definition joined with its textures, model and the player's settings.
class Appearance {
public:
    /// Slow; for a worker thread. What is bad becomes a placeholder and a line in `problems`.
    Appearance(std::shared_ptr<const content::NodeTable> nodes, const media::Library& library,
               const ModelLoader& load_model, const Options& options, std::vector<std::string>& problems);

    Traits traits(content::ContentId id) const { return traits_[id]; }
    const NodeLook& look(content::ContentId id) const { return looks_[id < looks_.size() ? id : content::unknown_id]; }
    /// The source node of a Traits::liquid, if the game has one.
    std::optional<content::ContentId> source_of(std::uint8_t liquid) const { return sources_[liquid]; }

    /// For faces of one colour; see color_chart.h.
    const Tile& chart_tile() const { return chart_tile_; }

    const content::NodeTable& nodes() const { return *nodes_; }
    const std::shared_ptr<const TileTextures>& textures() const { return textures_; }
    const Options& options() const { return textures_->options; }

private:
    void load_tiles(const media::Library& library, const Options& options, std::vector<std::string>& problems);
    void load_palettes(const media::Library& library, std::vector<std::string>& problems);
    void load_models(const ModelLoader& load_model, std::vector<std::string>& problems);
    void derive_traits();

    std::shared_ptr<const content::NodeTable> nodes_;
    std::shared_ptr<const TileTextures> textures_;
    std::vector<NodeLook> looks_;
    Tile chart_tile_;
    std::vector<Traits> traits_;
    std::array<std::optional<content::ContentId>, 256> sources_;
};

} // namespace welkin::mesh
