#include "raster/rasterizer.h"

#include "raster/figures.h"

#include <glm/matrix.hpp>

namespace welkin::raster {
namespace {

int rounded_up(int value, int step) {
    return (value + step - 1) / step * step;
}

glm::mat3 pixel_from_relative(const Scene& scene) {
    const glm::mat4 rows = glm::transpose(scene.clip_from_relative);
    const glm::vec2 half = glm::vec2(scene.viewport) / 2.0F;
    return glm::transpose(
        glm::mat3(rows[3] * (half.x - 0.5F) + rows[0] * half.x, rows[3] * (half.y - 0.5F) - rows[1] * half.y, rows[3]));
}

} // namespace

bool is_supported() {
#ifdef __x86_64__
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma");
#else
    return false; // It would run, but has been timed nowhere else.
#endif
}

bool can_draw(const mesh::Options& options) {
    return !(options.mip_map || options.smooths_texels() || options.waving_plants || options.waving_leaves ||
             options.waving_liquids);
}

void Rasterizer::begin(const Scene& scene, glm::dvec3 eye, const Lights& lights, std::span<const Texture> tiles) {
    scene_ = scene;
    eye_ = eye;
    lights_ = lights;
    const glm::mat3 projection = pixel_from_relative(scene);
    whole_ = {&scene_, projection, glm::inverse(projection), tiles.data()};
    blocks_.clear();
    figures_.clear();
    facets_drawn_ = filled_rows_ = 0;
}

void Rasterizer::add(const Block& block) {
    const glm::vec3 first_node(glm::dvec3(block.position * world::block_size) - eye_);
    const glm::vec3 min = first_node + block.min;
    const glm::vec3 max = first_node + block.max;
    Entry& entry = blocks_.emplace_back();
    entry.block = block;
    entry.placed = {block.facets, first_node + block_center, mesh::facings_towards_eye(min, max)};
    entry.footprint = whole_.footprint_of(min, max);
}

void Rasterizer::add(const entities::Batcher& figures, double seconds) {
    // The runs will point into it, so it must not move.
    figure_packs_.clear();
    figure_packs_.reserve(figures.indices().size() / 3 / lanes + figures.solid_runs().size());
    for (const entities::Run& run : figures.solid_runs()) {
        const std::size_t first = figure_packs_.size();
        pack_figures(figures, run, figure_packs_);
        const entities::Texture& texture = *run.material.texture;
        figures_.push_back({std::span(figure_packs_).subspan(first),
                            {texture.frames[texture.frame_at(seconds)], {true, true}},
                            run.material.pass == mesh::Pass::cutout});
    }
    for (FigurePack& pack : figure_packs_)
        whole_.find_columns(pack);
}

/// Only a block that shows is worth a lightmap.
const PlacedBlock& Rasterizer::reveal(Entry& entry) {
    std::call_once(entry.revealed, [&] {
        entry.shows = true;
        const auto& [facets, position, min, max, takes_lights] = entry.block;
        const bool fine = lights::is_within(position, min, max, eye_, lights_.fine_range);
        if (takes_lights && lights_.field && lights_.field->paint(position, min, max, fine, entry.lightmap)) {
            entry.placed.lightmap = &entry.lightmap;
            entry.placed.lightmap_origin = entry.lightmap.origin - eye_;
        }
    });
    return entry.placed;
}

void Rasterizer::draw_strip(Strip strip) {
    // Figures stand on the terrain more often than behind it.
    for (const FigureRun& run : figures_)
        strip.draw(run);
    std::size_t drawn = 0;
    for (Entry& entry : blocks_)
        if (strip.may_show(entry.footprint))
            drawn += strip.draw(reveal(entry));
    const int filled = strip.finish(picture_);

    const std::scoped_lock lock(mutex_);
    facets_drawn_ += drawn;
    filled_rows_ = std::min(filled_rows_, filled);
}

const Picture& Rasterizer::draw() {
    const int height = rounded_up(scene_.viewport.y, Stamp::height);
    picture_.stride = rounded_up(scene_.viewport.x, Stamp::width);
    picture_.colors.resize(std::size_t{1} * picture_.stride * height);
    picture_.depths.resize(picture_.colors.size());
    filled_rows_ = height;

    const int strips = rounded_up(scene_.viewport.x, Strip::width) / Strip::width;
    stamps_by_thread_.resize(std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, strips));
    std::atomic<int> next = 0;
    crew_.run(stamps_by_thread_.size(), [&](std::size_t thread) {
        std::vector<Stamp>& stamps = stamps_by_thread_[thread];
        stamps.resize(std::size_t{1} * height / Stamp::height * Strip::stamps_across);
        Strip strip = whole_;
        strip.stamps = stamps.data();
        while ((strip.left = next++ * Strip::width) < scene_.viewport.x)
            draw_strip(strip);
    });
    return picture_;
}

} // namespace welkin::raster
