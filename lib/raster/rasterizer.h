#pragma once

#include "entities/batcher.h"
#include "lights/field.h"
#include "raster/crew.h"
#include "raster/strip.h"

#include <deque>
#include <mutex>

namespace welkin::raster {

/// Whether this processor can run the rasteriser.
bool is_supported();
/// It takes the nearest texel, and moves no vertex.
bool can_draw(const mesh::Options& options);

/// Draws what is opaque or cut out, on all cores. Software GL spends most of its time setting triangles up, and can't
/// tell us what is hidden; this sets up eight at once, and skips the blocks behind what it has drawn, leaves included.
class Rasterizer {
public:
    struct Block {
        const BlockFacets* facets;
        glm::ivec3 position;
        /// Around all its quads, and relative to its first node.
        glm::vec3 min, max;
        bool takes_lights = true; ///< Dynamic ones.
    };
    struct Lights {
        const lights::Field* field = nullptr;
        float fine_range = 0;
    };

    void begin(const Scene& scene, glm::dvec3 eye, const Lights& lights, std::span<const Texture> tiles);
    /// From near to far. It must last until `draw`.
    void add(const Block& block);
    void add(const entities::Batcher& figures, double seconds);
    bool empty() const { return blocks_.empty() && figures_.empty(); }
    const Picture& draw();

    // Of the last picture.
    /// False if the block that was added in this place is wholly hidden.
    bool shows(std::size_t block) const { return blocks_[block].shows; }
    bool is_lit(std::size_t block) const { return blocks_[block].placed.lightmap; }
    std::size_t facets_drawn() const { return facets_drawn_; }
    /// How many rows, from the bottom up, have no gap.
    int filled_rows() const { return filled_rows_; }

private:
    struct Entry {
        Block block;
        PlacedBlock placed;
        Footprint footprint;
        bool shows = false;
        std::once_flag revealed;
        lights::Lightmap lightmap;
    };

    const PlacedBlock& reveal(Entry& entry);
    void draw_strip(Strip strip);

    Scene scene_;
    glm::dvec3 eye_{};
    Lights lights_;
    Strip whole_{};
    std::deque<Entry> blocks_;
    std::vector<FigurePack> figure_packs_;
    std::vector<FigureRun> figures_;
    std::vector<std::vector<Stamp>> stamps_by_thread_;
    Picture picture_;
    Crew crew_;

    std::mutex mutex_; ///< For what follows.
    std::size_t facets_drawn_ = 0;
    int filled_rows_ = 0;
};

} // namespace welkin::raster
