#include "render/raster/raster_pass.h"

#include "render/fog.h"
#include "render/sky/sky_renderer.h"
#include "render/terrain/terrain_renderer.h"

namespace welkin::render {
namespace {

raster::Scene scene_of(const Frame& frame) {
    const sky::Lighting& sky = frame.sky->lighting;
    raster::Scene scene{
        .clip_from_relative = frame.camera.world_clip_from_relative(),
        .viewport = frame.camera.viewport,
        .lighting = {.sky_by_facing = sky_light_by_facing(frame),
                     .sky = frame.daylight + sky.ambient,
                     .warm = frame.terrain.textures->options.lighting_style == mesh::LightingStyle::warm},
        .horizon = frame.fog ? frame.fog->end : INFINITY,
        .backdrop = frame.sky->backdrop};
    for (const auto& [direction, color] : std::span(sky.lights).first(sky.light_count))
        scene.lighting.directional[scene.lighting.directional_count++] = {direction, color};
    if (frame.fog)
        scene.haze = haze_of(*frame.fog, sky.fog);
    return scene;
}

} // namespace

void RasterPass::update_tiles(const Frame& frame) {
    if (tile_source_ != frame.terrain.textures) {
        tile_source_ = frame.terrain.textures;
        tiles_.clear();
        animated_.clear();
        for (const mesh::TileTextures::Array& array : tile_source_->arrays)
            for (const mesh::TileTextures::Layer& layer : array.layers) {
                if (layer.frames.size() > 1)
                    animated_.emplace_back(tiles_.size(), &layer);
                tiles_.emplace_back(layer.frames[0], array.repeats);
            }
    }
    for (const auto& [number, layer] : animated_) {
        const media::Image& image = layer->frames[layer->frame_at(frame.seconds)];
        tiles_[number].texels = image.pixels.data();
        tiles_[number].size = image.size;
    }
}

int RasterPass::draw(const Frame& frame, TerrainRenderer& terrain, const entities::Batcher& figures) {
    update_tiles(frame);
    rasterizer_.begin(scene_of(frame), frame.camera.position, {frame.lights, frame.fine_light_range}, tiles_);
    terrain.add_solid(rasterizer_);
    rasterizer_.add(figures, frame.seconds);
    if (rasterizer_.empty())
        SkyRenderer::clear(*frame.sky);
    else
        back_buffer_.begin(rasterizer_.draw(), frame.camera.viewport, SkyRenderer::needs_stencil(*frame.sky));
    terrain.take_what_shows(rasterizer_);
    return rasterizer_.filled_rows();
}

} // namespace welkin::render
