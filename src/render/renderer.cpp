#include "render/renderer.h"

#include "render/clouds/cloud_renderer.h"
#include "render/entities/entity_renderer.h"
#include "render/gl/blend.h"
#include "render/marks/mark_renderer.h"
#include "render/particles/particle_renderer.h"
#include "render/raster/raster_pass.h"
#include "render/sky/sky_renderer.h"
#include "render/terrain/terrain_renderer.h"
#include "render/translucent_order.h"

namespace welkin::render {

struct Renderer::Passes {
    Culling culling{};
    SkyRenderer sky;
    std::optional<TerrainRenderer> terrain;
    EntityRenderer entities;
    RasterPass raster;
    MarkRenderer marks;
    CloudRenderer clouds;
    ParticleRenderer particles;
    TranslucentOrder translucent_order;
    gl::Program screen_tint{"screen_tint"};
    gl::VertexArray no_vertices;

    /// Gives how many rows of pixels, from the bottom up, are known to be filled.
    int draw_solid(const Frame& frame) {
        if (terrain)
            terrain->begin(frame);
        if (terrain && terrain->culling() == Culling::by_pixel)
            return raster.draw(frame, *terrain, entities.begin(frame));
        SkyRenderer::clear(*frame.sky);
        const int filled_rows = terrain ? terrain->draw_solid() : 0;
        entities.begin(frame);
        entities.draw_solid();
        return filled_rows;
    }
};

Driver describe_driver() {
    Driver driver{reinterpret_cast<const char*>(glGetString(GL_RENDERER))};
    for (const char* software : {"llvmpipe", "softpipe", "SwiftShader"})
        driver.is_software |= driver.name.find(software) != std::string::npos;
    glGetIntegerv(GL_MAX_ARRAY_TEXTURE_LAYERS, &driver.max_texture_layers);
    return driver;
}

Renderer::Renderer(std::optional<Culling> culling) : passes_(std::make_unique<Passes>()) {
    passes_->culling = culling.value_or(describe_driver().is_software ? Culling::by_pixel : Culling::by_block);
    if (passes_->culling == Culling::by_pixel && !(raster::is_supported() && BackBuffer::is_supported()))
        passes_->culling = Culling::by_quad;
}

Renderer::~Renderer() = default;

Counters Renderer::counters() const {
    return passes_->terrain ? passes_->terrain->counters() : Counters{};
}

void Renderer::take_meshes(const Frame& frame) {
    std::optional<TerrainRenderer>& terrain = passes_->terrain;
    if (!frame.terrain.textures)
        terrain.reset();
    else if (!terrain || terrain->textures() != frame.terrain.textures)
        terrain.emplace(frame.terrain.textures, passes_->culling);
    if (terrain)
        terrain->take_meshes(frame);
}

void Renderer::draw(const Frame& frame) {
    take_meshes(frame);
    std::optional<TerrainRenderer>& terrain = passes_->terrain;

    glViewport(0, 0, frame.camera.viewport.x, frame.camera.viewport.y);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    glDepthMask(GL_TRUE);
    glEnable(GL_CULL_FACE);
    glFrontFace(GL_CW);
    glDisable(GL_BLEND);

    const int filled_rows = passes_->draw_solid(frame);
    passes_->particles.draw_cutout(frame);
    passes_->sky.draw(*frame.sky, frame.camera, filled_rows);

    glEnable(GL_BLEND);
    glBlendEquation(GL_FUNC_ADD);
    gl::blend_by_alpha();
    glDepthMask(GL_FALSE);
    passes_->marks.draw(frame);
    passes_->clouds.begin(frame);
    TranslucentOrder& order = passes_->translucent_order;
    order.begin(passes_->clouds, frame.camera.position);
    passes_->entities.add_translucent(order);
    passes_->particles.add_blended(order);
    order.sort();
    if (terrain)
        terrain->draw_translucent(order);
    order.draw_behind(0);

    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    if (frame.screen_tint.a > 0) {
        passes_->screen_tint.use();
        passes_->screen_tint.set("u_color", frame.screen_tint);
        glBindVertexArray(passes_->no_vertices);
        glDrawArrays(GL_TRIANGLES, 0, 3);
    }
    passes_->entities.draw_hand();
    passes_->raster.end();
}

} // namespace welkin::render
